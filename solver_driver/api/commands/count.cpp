#include "solver_driver/queries/count.hpp"

#include <fmt/format.h>

#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"
#include "solver_driver/queries/merge.hpp"

namespace nobodyhome::api {

Exit run_count(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle puzzle = invocation.load_puzzle();
  CountRequest request{options.limit, options.part.value_or(Part()), options.jobs};
  if (options.list) {
    request.on_solution = [&](const Solution& solution) {
      invocation.add_item(json_of(puzzle.layout, solution),
                          [&] { return solution_in_a_line(puzzle.layout, solution) + '\n'; });
    };
  }
  const Tally result = count(puzzle, request, invocation.watch());
  if (result.complete && result.solutions == 0 && request.part.count == 1) {
    for (const std::string& warning : verdict_warnings(puzzle, {Status::none, {}}))
      invocation.warn(warning);
  }

  const std::string part = fmt::format("{}/{}", request.part.index, request.part.count);
  Message json{{"count", result.solutions}, {"complete", result.complete}};
  if (options.part) json.update({{"part", part}, {"fingerprint", fingerprint_of(puzzle)}});
  json.update(about(puzzle));
  invocation.answer(json, [&] {
    std::string text =
        counted(result.solutions, "solution") + (request.part.count > 1 ? " in part " + part : "");
    if (!result.complete) {
      text = fmt::format("at least {} ({})", text,
                         result.solutions == options.limit ? "incomplete: the limit was reached"
                                                           : invocation.incomplete());
    }
    return heading(puzzle) + text + '\n';
  });
  return result.complete ? Exit::yes : invocation.cut_short();
}

Exit run_merge(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const std::uint64_t total = total_of_parts(puzzle, invocation.text("parts"));
  Message json{{"count", total}, {"complete", true}};
  json.update(about(puzzle));
  invocation.answer(json, [&] { return heading(puzzle) + counted(total, "solution") + '\n'; });
  return Exit::yes;
}

}  // namespace nobodyhome::api
