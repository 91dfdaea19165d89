#include "encoder/base/refuse.hpp"
#include "encoder/formats/picture/arrange.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {

Exit run_render(Invocation& invocation) {
  if (invocation.options().solution && invocation.options().start)
    refuse(Code::bad_option, "--start does not go with --solution");
  const Puzzle& puzzle = invocation.load_puzzle();
  const Document& document = invocation.subject().document;
  std::optional<Solution> solution;
  if (invocation.options().solution) {
    const Verdict verdict = solve(puzzle, invocation.cancellation(), invocation.options().effort());
    if (verdict.status == Status::unknown) throw Stopped();
    if (verdict.status == Status::none) {
      invocation.tell({Code::not_unique, "nothing was drawn: the puzzle has no solution"});
      invocation.answer(json_of(document, puzzle, verdict));
      return Exit::no;
    }
    if (verdict.status == Status::multiple)
      invocation.warn({Code::not_unique, "the puzzle has several solutions; one of them is drawn"});
    solution = verdict.solutions.front();
  }
  for (const Diagnostic& warning :
       kinds_that_look_alike(portraits_of(puzzle, document.all<Restyle>())))
    invocation.warn(warning);
  invocation.write(invocation.options().start ? write_svg_of_the_start(document)
                                              : write_svg(document, solution));
  invocation.keep_output();
  invocation.answer(invocation.about());
  return Exit::yes;
}

}  // namespace nobodyhome::api
