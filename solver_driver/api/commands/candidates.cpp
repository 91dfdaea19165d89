#include "solver_driver/queries/candidates.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/board.hpp"
#include "encoder/rules/highlights.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/carryover.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/queries/candidate_counts.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::api {
namespace {

void add_counts(Message& result, const Layout& layout, const CandidateCounts& found,
                std::uint64_t limit) {
  auto counts = found.counts;
  Message unique = Message::array();
  for (const Cell cell : layout.cells()) {
    for (Digit digit = layout.digits().least; std::uint64_t & count : counts[layout.index(cell)]) {
      if (count == 1 && found.complete)
        unique.push_back({{"cell", name_of(cell)}, {"digit", digit}});
      count = std::min(count, limit);
      ++digit;
    }
  }
  result["counts"] = by_cell(layout, counts, Message::array());
  result["make_unique"] = std::move(unique);
}

// The cells that are pointed at in every solution by one and the same digit.
Cells sure_targets(const Puzzle& puzzle, const Candidates& found) {
  Solution settled = blank_solution(puzzle.layout);
  for (std::size_t cell = 0; found.complete && cell < settled.digits.size(); ++cell) {
    if (found.values[cell].size() == 1) settled.digits[cell] = found.values[cell].front();
  }
  const std::vector<Highlight> lit = highlights(puzzle, settled);
  Cells targets = puzzle.layout.cells();
  std::erase_if(targets, [&](Cell cell) { return !lit[puzzle.layout.index(cell)].target; });
  return targets;
}

Message marks_of(const Puzzle& puzzle, const Candidates& found) {
  const Layout& layout = puzzle.layout;
  const Message values = found.values;
  Message marks{{"candidates", by_cell(layout, values, Message::array())}};
  if (!found.complete) marks["impossible"] = by_cell(layout, found.impossible, Message::array());
  if (!found.held.empty()) marks["held"] = by_cell(layout, found.held, Message::array());
  marks["clued_digits"] = values[layout.clued_digit().slot];
  if (const Cells targets = sure_targets(puzzle, found); !targets.empty())
    marks["targets"] = api::json_of(targets);
  if (const Message unknowns = by_unknown(layout, values, 0, Message::array()); !unknowns.empty()) {
    marks["unknowns"] = unknowns;
    if (!found.complete)
      marks["impossible_unknowns"] = by_unknown(layout, found.impossible, 0, Message::array());
  }
  return marks;
}

}  // namespace

Exit run_candidates(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle& puzzle = invocation.load_puzzle();
  CandidateOptions wishes;
  if (const auto earlier = invocation.request().find("carryover");
      earlier != invocation.request().end() && !earlier->is_null())
    wishes.earlier = carryover_in(*earlier);
  if (const auto& on_partial = invocation.host().on_partial)
    wishes.on_change = [&](const Candidates& so_far) { on_partial(marks_of(puzzle, so_far)); };
  const Candidates found = candidates(puzzle, invocation.cancellation(), options.effort(), wishes);
  const bool unsolvable = found.complete && found.solutions_seen == 0;
  Message result = invocation.about();
  result.update(marks_of(puzzle, found));
  if (wishes.earlier) result["carryover"] = api::json_of(found.carryover);
  std::optional<CandidateCounts> counts;
  if (options.counts) {
    counts = count_candidates(puzzle, found, *options.counts, invocation.cancellation(),
                              options.effort());
    add_counts(result, puzzle.layout, *counts, *options.counts);
  }
  const bool complete = found.complete && (!counts || counts->complete);
  result["complete"] = complete;
  if (unsolvable) invocation.try_as_classic();
  invocation.answer(result, [&] {
    return report::candidates_report(invocation.context(), found, counts,
                                     options.counts.value_or(0));
  });
  if (!complete) return invocation.cut_short();
  return unsolvable ? Exit::no : Exit::yes;
}

}  // namespace nobodyhome::api
