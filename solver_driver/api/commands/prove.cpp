#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"
#include "solver_driver/proof/certificate.hpp"

namespace nobodyhome::api {

Exit run_prove(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  invocation.protect_puzzle(write_text(puzzle));
  const Verdict verdict = prove(puzzle, invocation.certificate(), invocation.watch());
  for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);
  const bool written = verdict.status == Status::unique || verdict.status == Status::none;
  const std::string place =
      written && invocation.request().contains("certificate") ? invocation.text("certificate") : "";
  const AsClassic as_classic(invocation, puzzle, verdict.status == Status::none);
  Message json = as_classic.added_to(json_of(puzzle, verdict));
  if (!place.empty()) json["certificate"] = place;
  invocation.answer(json, [&] {
    return verdict_report(invocation, puzzle, verdict, as_classic) +
           (place.empty() ? "" : "certificate: " + printable(place) + '\n');
  });
  if (written) return Exit::yes;
  invocation.tell(verdict.status == Status::multiple
                      ? "no certificate was written: the puzzle has several solutions"
                      : "no certificate was written");
  return invocation.exit_for(verdict.status);
}

}  // namespace nobodyhome::api
