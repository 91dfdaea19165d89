#include "solver_driver/search/two_solutions.hpp"

#include "solver_driver/sat/restarting_search.hpp"
#include "solver_driver/search/decoder.hpp"
#include "solver_driver/search/deterministic_portfolio.hpp"
#include "solver_driver/search/solution_enumerator.hpp"

namespace nobodyhome {
namespace {

Outcome look_quickly(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                     const Cancellation& cancellation, std::vector<Solution>& solutions) {
  // A large formula takes longer to hand over to CaDiCaL, and so is worth more patience.
  constexpr std::size_t ordinary_size = 12'000;
  const auto scale = std::clamp<std::size_t>(formula.cnf.size() / ordinary_size, 1, 3);
  SolutionEnumerator enumerator(
      puzzle, formula, {.patience = effort.patience * static_cast<int>(scale)}, cancellation);
  while (solutions.size() < 2) {
    const Outcome outcome = enumerator.next_if_easy();
    if (outcome != Outcome::satisfiable) return outcome;
    solutions.push_back(enumerator.solution());
  }
  return Outcome::satisfiable;
}

// CaDiCaL learns of a lazy piece only from its models, so ours is worth a longer try at one.
Outcome search_with_propagators(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                                const Cancellation& cancellation,
                                std::vector<Solution>& solutions) {
  constexpr std::uint64_t ticks_per_patience = 60'000;
  const Variables& variables = formula.variables;
  RestartingSearch search(formula.cnf, variables.count(), cancellation);
  for (const Solution& solution : solutions) search.add(variables.blocking_clause(solution));
  while (solutions.size() < 2) {
    const SatAnswer answer = search.solve({.budget = ticks_per_patience * effort.patience});
    if (answer.outcome != Outcome::satisfiable) return answer.outcome;
    solutions.push_back(decode(answer.true_variables, variables, Checker(puzzle)));
    search.add(variables.blocking_clause(solutions.back()));
  }
  return Outcome::satisfiable;
}

Outcome search_in_a_race(const Puzzle& puzzle, const Formula& formula, int jobs,
                         const Cancellation& cancellation, std::vector<Solution>& solutions) {
  Search search(puzzle, cancellation, formula, jobs);
  for (const Solution& solution : solutions) search.block(solution);
  return search.collect(solutions, 2);
}

}  // namespace

Outcome find_two(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                 const Cancellation& cancellation, std::vector<Solution>& solutions) {
  Outcome outcome = look_quickly(puzzle, formula, effort, cancellation, solutions);
  if (outcome == Outcome::unknown && !formula.cnf.lazy_pieces().empty())
    outcome = search_with_propagators(puzzle, formula, effort, cancellation, solutions);
  if (outcome != Outcome::unknown || cancellation.should_stop()) return outcome;
  const int jobs = portfolio_size_for(formula.cnf, effort.jobs);
  return jobs == 1 || effort.race
             ? search_in_a_race(puzzle, formula, jobs, cancellation, solutions)
             : search_deterministically(puzzle, formula, jobs, cancellation, solutions);
}

}  // namespace nobodyhome
