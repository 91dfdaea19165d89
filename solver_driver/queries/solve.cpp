#include "solver_driver/queries/solve.hpp"

#include "encoder/sudoku_access.hpp"
#include "nobodyhome/solve.hpp"
#include "solver_driver/queries/search.hpp"

namespace nobodyhome {

std::string_view name_of(Status status) {
  if (status == Status::unique) return "unique";
  if (status == Status::multiple) return "multiple";
  return status == Status::none ? "none" : "unknown";
}

Verdict solve(const Puzzle& puzzle, const Watch& watch) {
  watch.report("looking for a solution");
  Search search(puzzle, watch);
  Verdict verdict;
  Outcome outcome = search.collect(verdict.solutions, 1);
  if (outcome == Outcome::satisfiable) {
    watch.report("found one solution, looking for a second");
    outcome = search.collect(verdict.solutions, 2);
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
