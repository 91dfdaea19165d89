#include "solver_driver/queries/candidates.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/boxed_grid.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {

Exit run_candidates(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const Candidates found = candidates(puzzle, invocation.watch(), invocation.options().effort());
  const bool unsolvable = found.complete && found.solutions_seen == 0;
  Message result = about(puzzle);
  result["candidates"] = in_rows(found.digits, puzzle.layout.columns());
  result["clued_digits"] = found.clued_digits;
  if (!found.unknowns.empty()) result["unknowns"] = by_unknown(puzzle.layout, found.unknowns);
  result["complete"] = found.complete;
  invocation.answer(result, [&] {
    if (unsolvable) return verdict_report(invocation, puzzle, {Status::none, {}});
    return heading(puzzle) + pencil_marks(puzzle, found) +
           (found.complete ? "" : invocation.incomplete() + "; other digits may be possible too\n");
  });
  if (!found.complete) return invocation.cut_short();
  return unsolvable ? Exit::no : Exit::yes;
}

}  // namespace nobodyhome::api
