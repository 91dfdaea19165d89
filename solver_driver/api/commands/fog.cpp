#include "solver_driver/report/fog.hpp"

#include "encoder/base/refuse.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/solve.hpp"

namespace nobodyhome::api {

Exit run_fog(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const Document& document = invocation.subject().document;
  if (!document.fog())
    refuse(Code::no_fog,
           "the puzzle has no fog; a line such as \"fog: r1c1..r2c2\" names the cells that are lit "
           "at the start");
  const Verdict verdict = solve(puzzle, invocation.cancellation(), invocation.options().effort());
  const bool is_unique = verdict.status == Status::unique;
  const fog::Play play =
      is_unique ? fog::play(document, puzzle, verdict.solutions.front(), invocation.cancellation())
                : fog::Play();
  const bool is_complete =
      is_unique ? play.end != fog::Play::End::stopped : verdict.status != Status::unknown;

  Message result{{"status", is_unique ? name_of(play.end) : name_of(verdict.status)}};
  result.update(invocation.about());
  result.update({{"stages", Message::array()},
                 {"leans_on", Message::array()},
                 {"unplaced", json_of(play.unplaced)},
                 {"complete", is_complete}});
  for (const fog::Stage& stage : play.stages)
    result["stages"].push_back({{"placed", json_of(stage.placed)}, {"lit", json_of(stage.lit)}});
  for (const fog::Lean& lean : play.leans)
    result["leans_on"]
        .emplace_back(invocation.json_of({lean.clue}).front())
        .update({{"stage", lean.stage}, {"dark", json_of(lean.dark)}});
  invocation.answer(result,
                    [&] { return report::fog_report(invocation.context(), verdict, play); });
  if (!is_complete) return invocation.cut_short();
  return play.end == fog::Play::End::fair ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
