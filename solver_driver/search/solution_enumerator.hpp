#pragma once

#include "solver_driver/search/decoder.hpp"
#include "solver_driver/search/effort.hpp"
#include "solver_driver/search/hybrid_solver.hpp"

namespace nobodyhome {

/// Goes through a puzzle's solutions one by one, in flat memory. The puzzle and its formula must
/// outlive it.
class SolutionEnumerator {
 public:
  SolutionEnumerator(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                     const Cancellation& cancellation,
                     Enumerator::Order order = Enumerator::Order::by_recent_conflicts)
      : variables_(formula.variables),
        patience_(effort.patience),
        checker_(puzzle),
        solver_(formula, cancellation, order) {}

  /// Starts again, among the solutions that agree with the facts.
  void restrict_to(Clause facts) { solver_.restrict_to(facts); }
  /// Satisfiable if it has come to another solution.
  Outcome next() {
    const Outcome outcome = solver_.next({patience_, std::nullopt});
    // Beside the time that CaDiCaL takes, re-checking each of its solutions costs nothing.
    if (solver_.is_from_cadical()) solution();
    return outcome;
  }
  /// The same without CaDiCaL, and so unknown where the search is hard.
  Outcome next_if_easy() { return solver_.next({patience_}); }
  /// The one that it has come to, re-checked.
  Solution solution() {
    return decode(solver_.true_variables(variables_.count()), variables_, checker_);
  }

  /// These are those of `Enumerator`.
  std::vector<Way> fork() { return solver_.enumerator().fork(); }
  [[nodiscard]] std::uint64_t ticks() const { return solver_.enumerator().ticks(); }
  std::optional<Literals> give_away() { return solver_.enumerator().give_away(); }

 private:
  const Variables& variables_;
  int patience_;
  Checker checker_;
  HybridSolver solver_;
};

}  // namespace nobodyhome
