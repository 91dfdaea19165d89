#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"
#include "solver_driver/proof/certificate.hpp"

namespace nobodyhome::cli {

Exit run_prove(Invocation& invocation) {
  if (!invocation.writes_to_file()) refuse("prove needs -o DIR, the folder for the certificate");
  const std::string& folder = invocation.options().output.value();
  const Puzzle puzzle = invocation.load_puzzle();
  namespace file = certificate_file;
  invocation.protect_input(std::filesystem::path(folder) / file::puzzle, write_text(puzzle));
  for (const char* name : {file::solution, file::formula, file::proof, file::manifest})
    invocation.protect_input(std::filesystem::path(folder) / name);
  const Verdict verdict = prove(puzzle, folder, invocation.watch());
  for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);
  const bool written = verdict.status == Status::unique || verdict.status == Status::none;
  if (invocation.options().json) {
    Answer json = json_of(puzzle, verdict);
    if (written) json["certificate"] = folder;
    invocation.answer(json);
  } else {
    invocation.print(verdict_report(invocation, puzzle, verdict) +
                     (written ? "certificate: " + printable(folder) + '\n' : ""));
  }
  if (written) return Exit::yes;
  invocation.console().tell(verdict.status == Status::multiple
                                ? "no certificate was written: the puzzle has several solutions"
                                : "no certificate was written");
  return invocation.exit_for(verdict.status);
}

}  // namespace nobodyhome::cli
