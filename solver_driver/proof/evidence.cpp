#include "solver_driver/proof/evidence.hpp"

#include <cerrno>

#include "encoder/base/refuse.hpp"
#include "encoder/base/streams.hpp"
#include "encoder/dimacs/dimacs.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

Formula formula_to_refute(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          Passes passes, const Cancellation& cancellation) {
  Formula formula = encode_plain(puzzle, cancellation, passes);
  for (const Solution& solution : solutions) formula.block(solution);
  return formula;
}

Provable provable_formula(const Puzzle& puzzle, const std::vector<Solution>& solutions,
                          Passes allowed, const Cancellation& cancellation) {
  // A conflict takes longer in a large formula. Either way this is about a third of a second.
  constexpr std::size_t most_conflicts = 10'000;
  constexpr std::size_t clauses_times_conflicts = 300'000'000;
  const Passes usable = allowed.among(provable_passes);
  Formula formula = formula_to_refute(puzzle, solutions, plain_passes, cancellation);
  const auto conflicts =
      std::min(most_conflicts, clauses_times_conflicts / (formula.cnf.size() + 1));
  if (names_of_further(usable).empty() ||
      solve_with_proof(formula.cnf, nullptr, cancellation, conflicts) != Outcome::unknown)
    return {std::move(formula), plain_passes};
  Passes passes = plain_passes;
  for (std::size_t number = 0; number < pass_names.size(); ++number) {
    const auto pass = static_cast<Pass>(number);
    if (passes.has(pass) || !usable.has(pass)) continue;
    try {
      Formula stronger = formula_to_refute(puzzle, solutions, passes.with(pass), cancellation);
      if (stronger.cnf.size() == formula.cnf.size()) continue;
      formula = std::move(stronger);
      passes = passes.with(pass);
    } catch (const Refusal& refusal) {
      if (refusal.diagnostic().code != Code::too_large) throw;
    }
  }
  return {std::move(formula), passes};
}

std::vector<std::string> names_of_further(Passes passes) {
  std::vector<std::string> names;
  for (std::size_t number = 0; number < pass_names.size(); ++number) {
    const auto pass = static_cast<Pass>(number);
    if (passes.has(pass) && !plain_passes.has(pass)) names.emplace_back(pass_names.at(number));
  }
  return names;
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
