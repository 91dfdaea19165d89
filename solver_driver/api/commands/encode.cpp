#include "encoder/base/refuse.hpp"
#include "encoder/dimacs/dimacs.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome::api {

Exit run_encode(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  Formula formula = encode_plain(puzzle, invocation.cancellation());
  if (invocation.options().block_solution) {
    const Found found = Search(puzzle, invocation.cancellation()).find();
    if (found.unknown()) throw Stopped();
    if (found) {
      formula.block(found.solution);
    } else {
      invocation.warn({Code::not_unique, "the puzzle has no solution, so there is none to block"});
    }
  }
  write_dimacs(invocation.subject(), formula, [&](std::string_view piece) {
    invocation.cancellation().throw_if_stopped();
    invocation.write(piece);
  });
  invocation.keep_output();
  Message json = invocation.about();
  json.update({{"variables", formula.cnf.variables()}, {"clauses", formula.cnf.size()}});
  invocation.answer(json);
  return Exit::yes;
}

}  // namespace nobodyhome::api
