#pragma once

#include "encoder/formula/formula.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/sat/portfolio.hpp"

namespace nobodyhome {

struct Found {
  Outcome outcome = Outcome::unknown;
  Solution solution{};  ///< If satisfiable.
  Literals core{};      ///< If unsatisfiable.

  explicit operator bool() const { return outcome == Outcome::satisfiable; }
  [[nodiscard]] bool none() const { return outcome == Outcome::unsatisfiable; }
  [[nodiscard]] bool unknown() const { return outcome == Outcome::unknown; }
};

/// A loaded solver that speaks in re-checked solutions. The puzzle must outlive it.
class Search {
 public:
  /// Searches among the solutions that agree with `facts`. Throws Stopped.
  Search(const Puzzle& puzzle, const Cancellation& cancellation, const Literals& facts = {})
      : Search(puzzle, cancellation, encode_reduced(puzzle, facts, Passes::all(), cancellation)) {}
  /// With several jobs, it is a matter of chance which solutions and cores a hard search gives.
  Search(const Puzzle& puzzle, const Cancellation& cancellation, const Formula& formula,
         int jobs = 1)
      : variables_(formula.variables),
        checker_(puzzle),
        solver_(formula.cnf, formula.variables.count(), cancellation, jobs) {}

  Found find(Clause assumptions = {}, std::optional<int> conflict_limit = {});
  void block(const Solution& solution) { solver_.add(variables_.blocking_clause(solution)); }
  void require(Clause clause) { solver_.add(clause); }
  void prefer(Literal literal) { solver_.prefer(literal); }

  /// Adds and blocks further solutions until there are `most`. The outcome is unsatisfiable if
  /// there are no more, and satisfiable if there may be. The limit is for each solution.
  Outcome collect(std::vector<Solution>& solutions, std::size_t most,
                  std::optional<int> conflict_limit = {});

  [[nodiscard]] const Variables& variables() const { return variables_; }
  [[nodiscard]] const Checker& checker() const { return checker_; }

 private:
  Variables variables_;
  Checker checker_;
  Portfolio solver_;
};

/// Up to `most` solutions that agree with what is filled in. Throws Stopped.
std::vector<Solution> completions_of(const Puzzle& puzzle, const Solution& partial,
                                     std::size_t most, const Cancellation& cancellation);

}  // namespace nobodyhome
