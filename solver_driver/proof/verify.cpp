#include <cerrno>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/files/input.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/proof/evidence.hpp"
#include "solver_driver/proof/refutation.hpp"

namespace nobodyhome {
namespace {

namespace fs = std::filesystem;
namespace file = certificate_file;

// A file that cannot be opened is the user's mistake, but one that makes no sense is a false claim.
template <class Parse>
auto parse_stored(const fs::path& folder, const char* name, Parse parse) {
  const std::string text = read_file(folder / name, 2 * max_puzzle_bytes);
  try {
    return parse(text);
  } catch (const InputError& error) {
    throw Rejected(fmt::format("{}: {}", name, error.what()));
  }
}

int version_in(const Json& manifest, const char* key) {
  const auto version = manifest.contains(key) ? parse_number(manifest[key].dump()) : std::nullopt;
  if (!version || *version < 0) throw Rejected(fmt::format("{} has no {}", file::manifest, key));
  return *version;
}

void require_claim(const Json& manifest, const char* key, const Json& found) {
  if ((manifest.contains(key) ? manifest[key] : Json()) != found) {
    throw Rejected(fmt::format("\"{}\" in {} disagrees with the other files", key, file::manifest));
  }
}

std::vector<Solution> checked_solutions(const fs::path& folder, const Puzzle& puzzle) {
  auto solutions = parse_stored(folder, file::solution, [&](const std::string& text) {
    return trimmed(text) == no_solution_text ? std::vector<Solution>()
                                             : std::vector{read_solution(text, puzzle.layout)};
  });
  const Checker checker(puzzle);
  for (const Solution& solution : solutions) {
    if (checker.accepts(solution)) continue;
    const auto broken =
        solution.size == puzzle.size() ? checker.violations(solution) : std::vector<Violation>();
    throw Rejected(fmt::format(
        "{} does not solve the puzzle: {}", file::solution,
        broken.empty() ? "its size or its clued digit does not fit" : broken.front().message));
  }
  return solutions;
}

// Another encoding's formula cannot be matched against the puzzle, so its proof alone shows
// nothing.
void prove_afresh(const Puzzle& puzzle, const Formula& formula, const Watch& watch) {
  const File dimacs(std::tmpfile());
  const File proof(std::tmpfile());
  if (!dimacs || !proof) refuse_file("write", "a temporary file", errno);
  if (!write_evidence(puzzle, formula, dimacs.get(), proof.get(), watch)) {
    throw Rejected("the puzzle has a solution that the certificate denies");
  }
  for (std::FILE* stream : {dimacs.get(), proof.get()}) {
    if (std::fflush(stream) != 0 || std::ferror(stream) != 0)
      refuse_file("write", "a temporary file", errno);
    std::rewind(stream);
  }
  check_refutation({dimacs.get(), "the fresh formula"}, {proof.get(), "the fresh proof"},
                   &formula.cnf, watch);
}

void check_certificate(const fs::path& folder, Verification& result, const Watch& watch) {
  const Json manifest = parse_stored(folder, file::manifest, parse_json);
  const int format = version_in(manifest, "format_version");
  if (format != certificate_format_version) {
    refuse(
        "the certificate has format version {}, and this nobodyhome reads version {}; a newer one "
        "may read it",
        format, certificate_format_version);
  }
  const int encoding = version_in(manifest, "encoding_version");
  const File dimacs = open_for_reading(folder / file::formula);
  const File proof = open_for_reading(folder / file::proof);

  const Reading stored =
      parse_stored(folder, file::puzzle, [](const std::string& text) { return read_puzzle(text); });
  const Puzzle& puzzle = stored.puzzle;
  result.rules = rule_names(puzzle);
  result.warnings = stored.warnings;
  const std::vector<Solution> solutions = checked_solutions(folder, puzzle);
  const Status status = solutions.empty() ? Status::none : Status::unique;
  require_claim(manifest, "status", name_of(status));
  require_claim(manifest, "size", puzzle.size());
  require_claim(manifest, "rules", result.rules);
  require_claim(manifest, "solution",
                solutions.empty() ? Json() : Json(solution_in_a_line(solutions.front())));

  const Formula formula = formula_to_refute(puzzle, solutions);
  const bool same_encoding = encoding == encoding_version;
  const ClauseReader::Header header =
      check_refutation({dimacs.get(), file::formula}, {proof.get(), file::proof},
                       same_encoding ? &formula.cnf : nullptr, watch);
  require_claim(manifest, "variables", header.variables);
  require_claim(manifest, "clauses", header.clauses);
  if (!same_encoding) {
    prove_afresh(puzzle, formula, watch);
    result.proved_afresh = true;
    result.warnings.push_back(fmt::format(
        "the certificate has {} encoding (version {}, not {}): its proof was checked, and the "
        "stored puzzle was proved afresh",
        encoding < encoding_version ? "an older" : "a newer", encoding, encoding_version));
  }
  result.verdict = {status, solutions};
  result.verified = true;
}

}  // namespace

Verification verify(const fs::path& folder, const Watch& watch) {
  Verification result;
  try {
    check_certificate(folder, result, watch);
  } catch (const Rejected& rejection) {
    result.reason = rejection.what();
  }
  return result;
}

}  // namespace nobodyhome
