#include "encoder/base/refuse.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::cli {

Exit run_render(Invocation& invocation) {
  if (invocation.options().json && !invocation.writes_to_file())
    refuse("with --json, the picture needs -o FILE");
  if (invocation.writes_to_file()) invocation.protect_input(*invocation.options().output);
  const Puzzle puzzle = invocation.load_puzzle();
  std::optional<Solution> solution;
  if (invocation.options().solution) {
    const Verdict verdict = solve(puzzle, invocation.watch());
    if (verdict.status == Status::unknown) throw Stopped();
    if (verdict.status == Status::none) {
      invocation.console().tell("nothing was drawn: the puzzle has no solution");
      return Exit::no;
    }
    if (verdict.status == Status::multiple)
      invocation.warn("the puzzle has several solutions; one of them is drawn");
    solution = verdict.solutions.front();
  }
  invocation.write_output([&](const auto& write) { write(write_svg(puzzle, solution)); });
  if (invocation.options().json) invocation.answer(about(puzzle));
  return Exit::yes;
}

}  // namespace nobodyhome::cli
