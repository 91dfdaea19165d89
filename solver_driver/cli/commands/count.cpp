#include "solver_driver/queries/count.hpp"

#include <fmt/format.h>

#include "encoder/formats/text/text.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"

namespace nobodyhome::cli {

Exit run_count(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle puzzle = invocation.load_puzzle();
  CountRequest request{options.limit, options.part, options.jobs};
  if (options.list) {
    request.on_solution = [&](const Solution& solution) {
      invocation.print(options.json ? json_line(json_of(solution))
                                    : solution_in_a_line(solution) + '\n');
    };
  }
  const Count result = count(puzzle, request, invocation.watch());
  if (result.complete && result.solutions == 0 && options.part.count == 1) {
    for (const std::string& warning : verdict_warnings(puzzle, {Status::none, {}}))
      invocation.warn(warning);
  }

  const std::string part = fmt::format("{}/{}", options.part.index, options.part.count);
  if (options.json) {
    Answer json{{"count", result.solutions}, {"complete", result.complete}};
    if (options.part.count > 1) json["part"] = part;
    json.update(about(puzzle));
    invocation.answer(json);
  } else {
    std::string text =
        counted(result.solutions, "solution") + (options.part.count > 1 ? " in part " + part : "");
    if (!result.complete) {
      text = fmt::format("at least {} ({})", text,
                         result.solutions == options.limit ? "incomplete: the limit was reached"
                                                           : invocation.incomplete());
    }
    invocation.print(heading(puzzle) + text + '\n');
  }
  return result.complete ? Exit::yes : invocation.cut_short();
}

}  // namespace nobodyhome::cli
