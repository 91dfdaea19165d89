#include "solver_driver/proof/evidence.hpp"

#include <cerrno>

#include "encoder/base/streams.hpp"
#include "encoder/dimacs/dimacs.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

Formula formula_to_refute(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          const Cancellation& cancellation) {
  Formula formula = encode_plain(puzzle, cancellation);
  for (const Solution& solution : solutions) formula.block(solution);
  return formula;
}

bool write_evidence(const Reading& reading, const Formula& formula, std::FILE* dimacs,
                    std::FILE* proof, const Cancellation& cancellation) {
  cancellation.report_progress("writing the proof");
  write_dimacs(reading, formula, [&](std::string_view text) {
    cancellation.throw_if_stopped();
    write_all(dimacs, "the formula", text);
  });
  const Outcome outcome = solve_with_proof(formula.cnf, proof, cancellation);
  if (outcome == Outcome::unknown) throw Stopped();
  return outcome == Outcome::unsatisfiable;
}

}  // namespace nobodyhome
