#include <cerrno>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/streams.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/proof/evidence.hpp"
#include "solver_driver/proof/refutation.hpp"

namespace nobodyhome {
namespace {

namespace file = certificate_file;

// A file that cannot be opened is the user's mistake, but one that makes no sense is a false claim.
template <class Parse>
auto parse_stored(Store& store, const char* name, Parse parse) {
  const std::string text = read_all(store.open(name), name, 2 * max_puzzle_bytes);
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

std::vector<Solution> checked_solutions(Store& store, const Puzzle& puzzle) {
  auto solutions = parse_stored(store, file::solution, [&](const std::string& text) {
    return trimmed(text) == no_solution_text ? std::vector<Solution>()
                                             : std::vector{read_solution(text, puzzle.layout)};
  });
  const Checker checker(puzzle);
  for (const Solution& solution : solutions) {
    if (checker.accepts(solution)) continue;
    const std::vector<Violation> broken = checker.violations(solution);
    throw Rejected(fmt::format("{} does not solve the puzzle: {}", file::solution,
                               broken.empty() ? "it has other unknowns" : broken.front().message));
  }
  return solutions;
}

Passes passes_in(const Json& manifest) {
  Passes passes = plain_passes;
  for (const Json& name : manifest.value("passes", Json::array())) {
    const auto pass = name.is_string() ? pass_called(name.get<std::string>()) : std::nullopt;
    if (!pass || !provable_passes.has(*pass))
      throw Rejected(fmt::format("{} names a pass that no certificate has", file::manifest));
    passes = passes.with(*pass);
  }
  return passes;
}

// Another encoding's formula cannot be matched against the puzzle, so its proof alone shows
// nothing.
void prove_afresh(const Reading& stored, const Formula& formula, const Cancellation& cancellation) {
  MemoryStore fresh;
  std::FILE* const dimacs = fresh.create(file::formula);
  if (!write_evidence(stored, formula, dimacs, fresh.create(file::proof), cancellation))
    throw Rejected("the puzzle has a solution that the certificate denies");
  fresh.keep();
  check_refutation({fresh.open(file::formula), "the fresh formula"},
                   {fresh.open(file::proof), "the fresh proof"}, &formula.cnf, cancellation);
}

void check_certificate(Store& store, Verification& result, const Cancellation& cancellation) {
  const Json manifest = parse_stored(store, file::manifest, parse_json);
  const int format = version_in(manifest, "format_version");
  if (format < 1 || format > certificate_format_version) {
    refuse(Code::newer_version,
           "the certificate has format version {}, and this nobodyhome reads up to version {}; a "
           "newer one "
           "may read it",
           format, certificate_format_version);
  }
  const int encoding = version_in(manifest, "encoding_version");
  std::FILE* const dimacs = store.open(file::formula);
  std::FILE* const proof = store.open(file::proof);

  const ReadOptions options{
      .digits_only = format > 1 && manifest.value("digits_only", Json()) == true,
      .cancellation = cancellation};
  const Reading stored = parse_stored(
      store, file::puzzle, [&](const std::string& text) { return read_puzzle(text, options); });
  const Puzzle& puzzle = result.puzzle.emplace(stored.puzzle);
  result.warnings = stored.warnings;
  const std::vector<Solution> solutions = checked_solutions(store, puzzle);
  const Status status = solutions.empty() ? Status::none : Status::unique;
  require_claim(manifest, "status", name_of(status));
  require_claim(manifest, "size", puzzle.layout.columns());
  require_claim(manifest, "rules", rule_names(puzzle));
  require_claim(
      manifest, "solution",
      solutions.empty() ? Json() : Json(solution_in_a_line(puzzle.layout, solutions.front())));

  const bool same_encoding = encoding == encoding_version;
  const auto as_claimed = [&] {
    const Passes claimed = passes_in(manifest);
    return Provable{formula_to_refute(puzzle, solutions, claimed, cancellation), claimed};
  };
  const auto [formula, passes] =
      same_encoding ? as_claimed()
                    : provable_formula(puzzle, solutions, Passes::all(), cancellation);
  const ClauseReader::Header header =
      check_refutation({dimacs, file::formula}, {proof, file::proof},
                       same_encoding ? &formula.cnf : nullptr, cancellation);
  require_claim(manifest, "variables", header.variables);
  require_claim(manifest, "clauses", header.clauses);
  if (!same_encoding) {
    prove_afresh(stored, formula, cancellation);
    result.proved_afresh = true;
    result.warnings.push_back(diagnose(
        Code::other_encoding,
        "the certificate has {} encoding (version {}, not {}): its proof was checked, and the "
        "stored puzzle was proved afresh",
        encoding < encoding_version ? "an older" : "a newer", encoding, encoding_version));
  }
  result.verdict = {status, solutions};
  result.passes = names_of_further(passes);
  result.verified = true;
}

}  // namespace

Verification verify(Store& store, const Cancellation& cancellation) {
  Verification result;
  try {
    check_certificate(store, result, cancellation);
  } catch (const Rejected& rejection) {
    result.reason = rejection.what();
  }
  return result;
}

}  // namespace nobodyhome
