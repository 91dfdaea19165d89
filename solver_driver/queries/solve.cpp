#include "solver_driver/queries/solve.hpp"

#include "encoder/sudoku_access.hpp"
#include "nobodyhome/solve.hpp"
#include "solver_driver/queries/explorer.hpp"
#include "solver_driver/queries/led_search.hpp"

namespace nobodyhome {
namespace {

// Each of these adds solutions until there are two, and is unsatisfiable if there are no more.

Outcome look_quickly(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                     const Watch& watch, std::vector<Solution>& solutions) {
  // A large formula takes longer to hand over to CaDiCaL, and so is worth more patience.
  constexpr std::size_t ordinary_size = 12'000;
  const auto scale = std::clamp<std::size_t>(formula.cnf.size() / ordinary_size, 1, 3);
  Explorer explorer(puzzle, formula, {.patience = effort.patience * static_cast<int>(scale)},
                    watch);
  while (solutions.size() < 2) {
    const Outcome outcome = explorer.next_if_easy();
    if (outcome != Outcome::satisfiable) return outcome;
    solutions.push_back(explorer.solution());
  }
  return Outcome::satisfiable;
}

Outcome search_as_equals(const Puzzle& puzzle, const Formula& formula, int jobs, const Watch& watch,
                         std::vector<Solution>& solutions) {
  Search search(puzzle, watch, formula, jobs);
  for (const Solution& solution : solutions) search.block(solution);
  return search.collect(solutions, 2);
}

}  // namespace

std::string_view name_of(Status status) {
  if (status == Status::unique) return "unique";
  if (status == Status::multiple) return "multiple";
  return status == Status::none ? "none" : "unknown";
}

Verdict solve(const Puzzle& puzzle, const Watch& watch, const Effort& effort) {
  watch.report("looking for a solution");
  const auto encoded =
      unless_stopped([&] { return encode_reduced(puzzle, {}, effort.passes, watch); });
  if (!encoded) return {};
  const Formula& formula = *encoded;
  Verdict verdict;
  Outcome outcome = look_quickly(puzzle, formula, effort, watch, verdict.solutions);
  if (outcome == Outcome::unknown && !watch.should_stop()) {
    const int jobs = team_size_for(formula.cnf, effort.jobs);
    outcome = jobs == 1 || effort.race
                  ? search_as_equals(puzzle, formula, jobs, watch, verdict.solutions)
                  : search_with_helpers(puzzle, formula, jobs, watch, verdict.solutions);
  }
  if (outcome == Outcome::satisfiable) {
    if (verdict.solutions[0] == verdict.solutions[1])
      throw InternalError("a blocked solution came back");
    verdict.status = Status::multiple;
  } else if (outcome == Outcome::unsatisfiable) {
    verdict.status = verdict.solutions.empty() ? Status::none : Status::unique;
  }
  return verdict;
}

Verdict solve(const Sudoku& sudoku, std::optional<std::chrono::duration<double>> time_limit) {
  return solve(SudokuAccess::puzzle(sudoku), Watch().limited_to(time_limit));
}

}  // namespace nobodyhome
