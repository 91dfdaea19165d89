#pragma once

#include "solver_driver/sat/clause_database.hpp"

namespace nobodyhome {

/// Turns each conflict into a clause, by the first unique implication point, and keeps a score of
/// how often each variable has lately taken part in one (VSIDS).
class Learner {
 public:
  /// Each conflict multiplies the scores by `decay`.
  Learner(int variables, float decay)
      : seen_(variables + 1), activities_(variables + 1), decay_(decay) {}

  /// After a conflict above level 0: jumps back and adds the clause.
  void resolve(Trail& trail, ClauseDatabase& clauses);

  /// How much its variable took part in conflicts. The last counts about 1, and older ones less.
  [[nodiscard]] float activity(Literal literal) const {
    return activities_[literal.variable()] * scale_;
  }

 private:
  void derive(const Trail& trail, const ClauseDatabase& clauses);
  void shorten(const Trail& trail, const ClauseDatabase& clauses);

  Literals lemma_;
  Literals marked_;
  std::vector<int> levels_;
  std::vector<std::uint8_t> seen_;
  std::vector<float> activities_;
  float decay_;
  float scale_ = 1;
};

}  // namespace nobodyhome
