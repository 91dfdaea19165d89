#include "solver_driver/queries/redundant.hpp"

#include <fmt/format.h>

#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {
namespace {

std::string minimized_text(Puzzle puzzle, const Redundancy& result) {
  puzzle.clues = result.kept;
  return write_text(puzzle);
}

std::string report(const Invocation& invocation, const Puzzle& puzzle, const Redundancy& result) {
  if (result.status == Status::unknown)
    return heading(puzzle) + "unknown (" + invocation.incomplete() + ")\n";
  if (result.status != Status::unique) {
    return heading(puzzle) +
           fmt::format("the puzzle has {}, so no clue is redundant\n",
                       result.status == Status::none ? "no solution" : "several solutions");
  }
  if (invocation.options().minimize) {
    const std::string finished = result.most ? "no choice drops more" : "no other can go as well";
    return fmt::format("# {} dropped; {}\n", counted(result.dropped.size(), "clue"),
                       result.complete ? finished : invocation.incomplete()) +
           minimized_text(puzzle, result);
  }
  return heading(puzzle) + counted(result.spare.size(), "clue") + " can be dropped" +
         (result.spare.empty() ? "\n" : ", each alone:\n") + clue_list(result.spare) +
         (result.complete ? "" : invocation.incomplete() + "; there may be more\n");
}

}  // namespace

Exit run_redundant(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const Redundancy result = redundant(puzzle, invocation.options().minimize, invocation.watch());
  const bool unique = result.status == Status::unique;
  Message json{{"status", name_of(result.status)}};
  json.update(about(puzzle));
  json["redundant"] = json_of(result.spare);
  if (unique && invocation.options().minimize)
    json.update({{"dropped", json_of(result.dropped)},
                 {"most", result.most},
                 {"puzzle", minimized_text(puzzle, result)}});
  json["complete"] = unique ? result.complete : result.status != Status::unknown;
  invocation.answer(json, [&] { return report(invocation, puzzle, result); });
  return unique && !result.complete ? invocation.cut_short() : invocation.exit_for(result.status);
}

}  // namespace nobodyhome::api
