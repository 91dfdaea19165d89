#include "encoder/base/refuse.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {

Exit run_render(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  std::optional<Solution> solution;
  if (invocation.options().solution) {
    const Verdict verdict = solve(puzzle, invocation.watch(), invocation.options().effort());
    if (verdict.status == Status::unknown) throw Stopped();
    if (verdict.status == Status::none) {
      invocation.tell("nothing was drawn: the puzzle has no solution");
      invocation.answer(json_of(puzzle, verdict));
      return Exit::no;
    }
    if (verdict.status == Status::multiple)
      invocation.warn("the puzzle has several solutions; one of them is drawn");
    solution = verdict.solutions.front();
  }
  for (const std::string& warning : kinds_that_look_alike(puzzle)) invocation.warn(warning);
  invocation.write(write_svg(puzzle, solution));
  invocation.keep_output();
  invocation.answer(about(puzzle));
  return Exit::yes;
}

}  // namespace nobodyhome::api
