#include "solver_driver/queries/candidates.hpp"

#include <fmt/format.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/board.hpp"
#include "encoder/rules/clues.hpp"
#include "encoder/rules/highlights.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/carryover.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/editor/unknowns.hpp"
#include "solver_driver/api/solver_state.hpp"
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

// For each slot, the values that are found or still open.
std::vector<std::vector<int>> not_ruled_out(const Puzzle& puzzle, const Candidates& found) {
  if (found.complete) return found.values;
  const Variables variables(puzzle);
  std::vector<std::vector<int>> left(found.values.size());
  for (int slot = 0; slot < std::ssize(left); ++slot) {
    const Range all = variables.values_of(slot);
    for (int value = all.least; value <= all.most; ++value) {
      if (std::ranges::count(found.impossible[slot], value) == 0) left[slot].push_back(value);
    }
  }
  return left;
}

// A solver's digits and pencil marks count as clues.
Puzzle with_marks(Puzzle puzzle, const std::vector<Goal>& marks) {
  for (const auto& [slot, digits] : marks) {
    if (slot >= std::ssize(puzzle.layout.cells()))
      refuse(Code::bad_solution, "only marks on the cells of the grid can be followed");
    add_clue(puzzle, {digits.size() == 1 ? &rules::given : &rules::allowed,
                      {puzzle.layout.cells()[slot]},
                      digits});
  }
  if (!marks.empty()) sort_clues(puzzle);
  return puzzle;
}

Message marks_of(const Invocation& invocation, const Puzzle& puzzle, const Candidates& found) {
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
  if (invocation.wants_pictures()) marks["sight"] = sight_of(puzzle, not_ruled_out(puzzle, found));
  return marks;
}

}  // namespace

Exit run_candidates(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle& own = invocation.load_puzzle();
  const Puzzle puzzle = with_marks(own, marks_in(invocation));
  CandidateOptions wishes;
  if (const auto earlier = invocation.request().find("carryover");
      earlier != invocation.request().end() && !earlier->is_null())
    wishes.earlier = carryover_in(*earlier);
  if (const auto& on_partial = invocation.host().on_partial)
    wishes.on_change = [&](const Candidates& so_far) {
      on_partial(marks_of(invocation, puzzle, so_far));
    };
  const Candidates found = candidates(puzzle, invocation.cancellation(), options.effort(), wishes);
  const bool unsolvable = found.complete && found.solutions_seen == 0;
  Message result = invocation.about();
  result.update(marks_of(invocation, puzzle, found));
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
