#include "solver_driver/queries/drafting/redundant.hpp"

#include <fmt/format.h>

#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/report/drafting.hpp"

namespace nobodyhome::api {

Exit run_redundant(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const Redundancy result =
      redundant(puzzle, invocation.options().minimize, invocation.cancellation());
  const bool unique = result.status == Status::unique;
  Message json{{"status", name_of(result.status)}};
  json.update(invocation.about());
  json["redundant"] = invocation.json_of(result.spare);
  std::optional<std::string> minimized;
  if (unique && invocation.options().minimize) {
    minimized =
        write_text(invocation.subject().document.with_clues_of(puzzle.with_clues(result.kept)));
    json.update({{"dropped", invocation.json_of(result.dropped)},
                 {"most", result.most},
                 {"puzzle", *minimized}});
  }
  if (result.status == Status::none) invocation.try_as_classic();
  json["complete"] = unique ? result.complete : result.status != Status::unknown;
  invocation.answer(
      json, [&] { return report::redundant_report(invocation.context(), result, minimized); });
  return unique && !result.complete ? invocation.cut_short() : invocation.exit_for(result.status);
}

}  // namespace nobodyhome::api
