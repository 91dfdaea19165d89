#include "solver_driver/queries/solve.hpp"

#include "encoder/facade/sudoku_access.hpp"
#include "nobodyhome/solve.hpp"
#include "solver_driver/search/two_solutions.hpp"

namespace nobodyhome {

std::string_view name_of(Status status) {
  if (status == Status::unique) return "unique";
  if (status == Status::multiple) return "multiple";
  return status == Status::none ? "none" : "unknown";
}

Verdict solve(const Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort) {
  cancellation.report_progress("looking for a solution");
  Verdict verdict;
  const std::optional<Outcome> outcome =
      unless_stopped([&] { return find_two(puzzle, effort, cancellation, verdict.solutions); });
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
  const Puzzle& puzzle = SudokuAccess::puzzle(sudoku);
  Verdict verdict = solve(puzzle, Cancellation().limited_to(time_limit));
  // Only the installed interface has an entry for a hole, so that `Solution::at` holds there.
  for (Solution& solution : verdict.solutions)
    solution.digits = puzzle.layout.with_holes(solution.digits, -1);
  return verdict;
}

}  // namespace nobodyhome
