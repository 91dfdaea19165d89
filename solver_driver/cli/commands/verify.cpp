#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/proof/certificate.hpp"

namespace nobodyhome::cli {

Exit run_verify(Invocation& invocation) {
  Verification result;
  bool complete = true;
  try {
    result = verify(invocation.options().arguments.front(), invocation.watch());
  } catch (const Stopped&) {
    complete = false;
    result.reason = invocation.incomplete();
  }
  for (const std::string& warning : result.warnings) invocation.warn(warning);
  if (invocation.options().json) {
    Answer json{{"verified", result.verified},
                {"status", name_of(result.verdict.status)},
                {"rules", result.rules},
                {"solutions", json_list(result.verdict.solutions)},
                {"proved_afresh", result.proved_afresh},
                {"complete", complete}};
    if (!result.verified) json["reason"] = result.reason;
    invocation.answer(json);
  } else if (result.verified) {
    invocation.print(
        fmt::format("rules: {}\nverified: {}\n", joined(result.rules, ", "),
                    result.verdict.status == Status::unique ? "unique" : "no solution"));
  } else {
    invocation.print("not verified: " + printable(result.reason) + '\n');
  }
  if (!complete) return invocation.cut_short();
  return result.verified ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::cli
