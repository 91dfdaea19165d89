#include "encoder/base/refuse.hpp"
#include "encoder/formats/dimacs.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/queries/search.hpp"

namespace nobodyhome::cli {

Exit run_encode(Invocation& invocation) {
  if (invocation.options().json && !invocation.writes_to_file())
    refuse("with --json, the formula needs -o FILE");
  if (invocation.writes_to_file()) invocation.protect_input(*invocation.options().output);
  const Puzzle puzzle = invocation.load_puzzle();
  Formula formula = encode_plain(puzzle);
  if (invocation.options().block_solution) {
    const Found found = Search(puzzle, invocation.watch()).find();
    if (found.unknown()) throw Stopped();
    if (found) {
      formula.block(found.solution);
    } else {
      invocation.warn("the puzzle has no solution, so there is none to block");
    }
  }
  invocation.write_output([&](const Writer& write) { write_dimacs(puzzle, formula, write); });
  if (invocation.options().json) {
    Answer json = about(puzzle);
    json.update({{"variables", formula.cnf.variables()}, {"clauses", formula.cnf.size()}});
    invocation.answer(json);
  }
  return Exit::yes;
}

}  // namespace nobodyhome::cli
