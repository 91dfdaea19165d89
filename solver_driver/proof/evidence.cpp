#include "solver_driver/proof/evidence.hpp"

#include <cerrno>

#include "encoder/base/streams.hpp"
#include "encoder/dimacs/dimacs.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

Formula formula_to_refute(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          const Watch& watch) {
  Formula formula = encode_plain(puzzle, watch);
  for (const Solution& solution : solutions) formula.block(solution);
  return formula;
}

bool write_evidence(const Puzzle& puzzle, const Formula& formula, std::FILE* dimacs,
                    std::FILE* proof, const Watch& watch) {
  watch.report("writing the proof");
  write_dimacs(puzzle, formula, [&](std::string_view text) {
    watch.throw_if_stopped();
    write_all(dimacs, "the formula", text);
  });
  const Outcome outcome = solve_with_proof(formula.cnf, proof, watch);
  if (outcome == Outcome::unknown) throw Stopped();
  return outcome == Outcome::unsatisfiable;
}

}  // namespace nobodyhome
