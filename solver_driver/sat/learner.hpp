#pragma once

#include "solver_driver/sat/clause_database.hpp"

namespace nobodyhome {

/// Turns each conflict into a clause, by the first unique implication point, and keeps a score of
/// how often each variable has lately taken part in one (VSIDS).
class Learner {
 public:
  /// Each conflict multiplies the scores by `decay`. To shorten a lemma, it follows causes back so
  /// many steps.
  Learner(int variables, float decay, int deepest)
      : marks_(variables + 1), activities_(variables + 1), decay_(decay), deepest_(deepest) {}

  /// After a conflict: jumps back and adds the clause. If there is no model at all, the trail is
  /// left failed at level 0.
  void resolve(Trail& trail, ClauseDatabase& clauses);

  /// How much its variable took part in conflicts. The last counts about 1, and older ones less.
  [[nodiscard]] float activity(Literal literal) const {
    return activities_[literal.variable()] * scale_;
  }
  /// By variable, in a unit that changes. Their order changes only for those that were `bumped`.
  [[nodiscard]] const std::vector<float>& scores() const { return activities_; }
  /// Those of the last conflict.
  [[nodiscard]] Clause bumped() const { return Clause(marked_).first(bumped_); }

 private:
  enum class Mark : std::uint8_t { none, in_conflict, implied, needed };

  void derive(const Trail& trail, ClauseDatabase& clauses);
  bool is_implied(const Trail& trail, ClauseDatabase& clauses, Literal literal, int depth);
  void age();

  Literals lemma_;
  Literals marked_;
  std::size_t bumped_ = 0;
  /// For each level, how many of the lemma's literals it has.
  std::vector<int> levels_;
  std::vector<Mark> marks_;
  std::vector<float> activities_;
  float decay_;
  int deepest_;
  float scale_ = 1;
};

}  // namespace nobodyhome
