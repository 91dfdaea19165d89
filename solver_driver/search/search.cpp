#include "solver_driver/search/search.hpp"

#include "solver_driver/search/decoder.hpp"

namespace nobodyhome {

Found Search::find(Clause assumptions, std::optional<int> conflict_limit) {
  SatAnswer answer = solver_.solve(assumptions, conflict_limit);
  Found found{answer.outcome, {}, std::move(answer.core)};
  if (found) found.solution = decode(answer.true_variables, variables_, checker_);
  return found;
}

Outcome Search::collect(std::vector<Solution>& solutions, std::size_t most,
                        std::optional<int> conflict_limit) {
  while (solutions.size() < most) {
    Found found = find({}, conflict_limit);
    if (!found) return found.outcome;
    block(found.solution);
    solutions.push_back(std::move(found.solution));
  }
  return Outcome::satisfiable;
}

std::vector<Solution> completions_of(const Puzzle& puzzle, const Solution& partial,
                                     std::size_t most, const Cancellation& cancellation) {
  std::vector<Solution> solutions;
  if (Search(puzzle, cancellation, Variables(puzzle).facts_of(partial)).collect(solutions, most) ==
      Outcome::unknown)
    throw Stopped();
  return solutions;
}

}  // namespace nobodyhome
