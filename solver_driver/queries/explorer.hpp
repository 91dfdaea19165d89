#pragma once

#include <memory>

#include "solver_driver/queries/effort.hpp"
#include "solver_driver/queries/search.hpp"
#include "solver_driver/sat/enumerator.hpp"

namespace nobodyhome {

/// A group for each slot that tells solutions apart.
Projection projection_of(const Variables& variables);

/// Goes through the solutions one by one: by propagation where they lie close together, and by
/// CaDiCaL where they are scarce. The puzzle and its formula must outlive it.
class Explorer {
 public:
  Explorer(const Puzzle& puzzle, const Formula& formula, const Effort& effort, const Watch& watch,
           Enumerator::Order order = Enumerator::Order::lively);

  /// Starts again, among the solutions that agree with the facts.
  void restrict_to(Clause facts) { enumerator_.restrict_to(facts); }
  /// Satisfiable if it has come to another solution.
  Outcome next();
  /// The same without CaDiCaL, and so unknown where the search is hard.
  Outcome next_if_easy();
  /// The one that it has come to, re-checked.
  Solution solution();

  /// Just after `restrict_to`: see `Enumerator::fork`.
  std::vector<Way> fork() { return enumerator_.fork(); }
  [[nodiscard]] std::uint64_t ticks() const { return enumerator_.ticks(); }

  /// Leaves the largest part of what is still to be searched to the caller.
  std::optional<Literals> give_away() { return enumerator_.give_away(); }

 private:
  const Puzzle& puzzle_;
  const Formula& formula_;
  Watch watch_;
  int patience_;
  Checker checker_;
  Enumerator enumerator_;
  std::unique_ptr<Search> oracle_;
  std::optional<Solution> from_oracle_;
  Literals true_variables_;
};

}  // namespace nobodyhome
