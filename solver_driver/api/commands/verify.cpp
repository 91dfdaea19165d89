#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::api {

Exit run_verify(Invocation& invocation) {
  Verification result;
  bool complete = true;
  try {
    result = verify(invocation.certificate(), invocation.cancellation());
  } catch (const Stopped&) {
    complete = false;
    result.reason = invocation.incomplete();
  }
  for (const Diagnostic& warning : result.warnings) invocation.warn(warning);
  const Puzzle puzzle = result.puzzle.value_or(Puzzle{Layout(1)});
  const std::vector<std::string> rules =
      result.puzzle ? rule_names(puzzle) : std::vector<std::string>();
  Message json{{"verified", result.verified},
               {"status", name_of(result.verdict.status)},
               {"rules", rules},
               {"solutions", json_of(puzzle.layout, result.verdict.solutions)},
               {"proved_afresh", result.proved_afresh},
               {"complete", complete}};
  if (puzzle.digits_only) json["digits_only"] = true;
  if (!result.passes.empty()) json["passes"] = result.passes;
  if (!result.verified) json["reason"] = result.reason;
  invocation.answer(json, [&] {
    if (!result.verified) return "not verified: " + printable(result.reason) + '\n';
    const std::string_view unique = puzzle.digits_only ? "unique in its digits" : "unique";
    return fmt::format("rules: {}\nverified: {}\n", joined(rules, ", "),
                       result.verdict.status == Status::unique ? unique : "no solution") +
           report::passes_line(result.passes);
  });
  if (!complete) return invocation.cut_short();
  return result.verified ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
