#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::api {

Exit run_prove(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  invocation.protect_puzzle(write_text(invocation.subject().document));
  const Proof proof = prove(invocation.subject(), invocation.certificate(),
                            invocation.cancellation(), invocation.options().passes);
  const Verdict& verdict = proof.verdict;
  invocation.warn_of(verdict);
  const bool written = verdict.status == Status::unique || verdict.status == Status::none;
  const std::string place =
      written && invocation.request().contains("certificate") ? invocation.text("certificate") : "";
  if (verdict.status == Status::none) invocation.try_as_classic();
  Message json = json_of(invocation.subject().document, puzzle, verdict);
  if (!place.empty()) json["certificate"] = place;
  if (!proof.passes.empty()) json["passes"] = proof.passes;
  invocation.answer(json, [&] {
    return report::verdict_report(invocation.context(), verdict) +
           (place.empty() ? "" : "certificate: " + printable(place) + '\n') +
           report::passes_line(proof.passes);
  });
  if (written) return Exit::yes;
  invocation.tell(verdict.status == Status::multiple
                      ? Diagnostic{Code::not_unique,
                                   "no certificate was written: the puzzle has several solutions"}
                      : Diagnostic{Code::incomplete, "no certificate was written"});
  return invocation.exit_for(verdict.status);
}

}  // namespace nobodyhome::api
