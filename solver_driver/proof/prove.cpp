#include <array>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"

#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/proof/evidence.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {
namespace {

namespace file = certificate_file;

std::string manifest_for(const Reading& stored, const Proof& proof, const Cnf& cnf) {
  const Verdict& verdict = proof.verdict;
  const Puzzle& puzzle = stored.puzzle;
  const int without_passes = puzzle.digits_only ? 2 : 1;
  Json manifest{
      {"format_version", proof.passes.empty() ? without_passes : certificate_format_version},
      {"encoding_version", encoding_version},
      {"status", name_of(verdict.status)},
      {"size", puzzle.layout.columns()},
      {"rules", rule_names(stored.puzzle)},
      {"warnings", Json::array()},
      {"variables", cnf.variables()},
      {"clauses", cnf.size()},
      {"solver", solver_signature()}};
  for (const Diagnostic& warning : stored.warnings)
    manifest["warnings"].push_back(headline(warning));
  if (puzzle.digits_only) manifest["digits_only"] = true;
  if (!proof.passes.empty()) manifest["passes"] = proof.passes;
  for (const Solution& solution : verdict.solutions)
    manifest["solution"] = solution_in_a_line(puzzle.layout, solution);
  return manifest.dump(2) + '\n';
}

void write_certificate(const Reading& source, Proof& proof, Passes allowed, Store& store,
                       const Cancellation& cancellation) {
  const Verdict& verdict = proof.verdict;
  const Puzzle& puzzle = source.puzzle;
  // The proof must be of the puzzle as `verify` will read it.
  const std::string text = write_text(source.document);
  const Reading stored = reading("the puzzle as text", [&] {
    return read_puzzle(text, {.digits_only = puzzle.digits_only, .cancellation = cancellation});
  });
  if (!state_the_same(stored.puzzle, puzzle)) {
    throw InternalError("the puzzle changed on its way through the text format");
  }
  const auto [formula, passes] =
      provable_formula(stored.puzzle, verdict.solutions, allowed, cancellation);
  proof.passes = names_of_further(passes);

  const auto write = [&](const char* name, const std::string& contents) {
    write_all(store.create(name), name, contents);
  };
  write(file::puzzle, text);
  write(file::solution, verdict.solutions.empty()
                            ? std::string(no_solution_text) + '\n'
                            : write_solution(puzzle.layout, verdict.solutions.front()));
  std::FILE* const dimacs = store.create(file::formula);
  if (!write_evidence(stored, formula, dimacs, store.create(file::proof), cancellation))
    throw InternalError("the formula for the certificate has a model that the solver missed");
  write(file::manifest, manifest_for(stored, proof, formula.cnf));
  store.keep();
}

}  // namespace

Proof prove(const Reading& source, Store& store, const Cancellation& cancellation, Passes allowed) {
  Proof proof{solve(source.puzzle, cancellation)};
  if (proof.verdict.status != Status::unique && proof.verdict.status != Status::none) return proof;
  try {
    write_certificate(source, proof, allowed, store, cancellation);
  } catch (const Stopped&) {
    proof.verdict.status = Status::unknown;
    proof.passes.clear();
  }
  return proof;
}

}  // namespace nobodyhome
