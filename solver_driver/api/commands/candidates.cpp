#include "solver_driver/queries/candidates.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/board.hpp"
#include "encoder/rules/highlights.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"
#include "solver_driver/queries/candidate_counts.hpp"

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
  result["counts"] = in_rows(counts, layout.columns());
  result["make_unique"] = std::move(unique);
}

// The cells that are pointed at in every solution by one and the same digit.
Cells sure_targets(const Puzzle& puzzle, const Candidates& found) {
  Solution settled = blank_solution(puzzle.layout);
  for (std::size_t cell = 0; found.complete && cell < found.digits.size(); ++cell) {
    if (found.digits[cell].size() == 1) settled.digits[cell] = found.digits[cell].front();
  }
  const std::vector<Highlight> lit = highlights(puzzle, settled);
  Cells targets = puzzle.layout.cells();
  std::erase_if(targets, [&](Cell cell) { return !lit[puzzle.layout.index(cell)].target; });
  return targets;
}

std::string count_lines(const Layout& layout, const Candidates& known, const CandidateCounts& found,
                        std::uint64_t limit) {
  std::string text;
  for (const Cell cell : layout.cells()) {
    std::vector<std::string> words;
    for (const Digit digit : known.digits[layout.index(cell)]) {
      const std::uint64_t count = found.counts[layout.index(cell)][digit - layout.digits().least];
      const bool is_exact = found.complete && (count < limit || count == 1);
      words.push_back(fmt::format("{} ({}{})", digit, std::min(count, limit),
                                  is_exact ? (count == 1 ? "*" : "") : "+"));
    }
    if (words.size() > 1) text += fmt::format("{}: {}\n", name_of(cell), joined(words, "  "));
  }
  if (text.empty()) return text;
  return "solutions for each candidate, where + is that many or more and * would make the puzzle "
         "unique:\n" +
         text;
}

}  // namespace

Exit run_candidates(Invocation& invocation) {
  const Options& options = invocation.options();
  const Puzzle puzzle = invocation.load_puzzle();
  const Candidates found = candidates(puzzle, invocation.watch(), options.effort());
  const bool unsolvable = found.complete && found.solutions_seen == 0;
  Message result = about(puzzle);
  result["candidates"] = in_rows(found.digits, puzzle.layout.columns());
  if (!found.held.empty()) result["held"] = in_rows(found.held, puzzle.layout.columns());
  result["clued_digits"] = found.clued_digits;
  if (const Cells targets = sure_targets(puzzle, found); !targets.empty())
    result["targets"] = api::json_of(targets);
  if (!found.unknowns.empty()) result["unknowns"] = by_unknown(puzzle.layout, found.unknowns);
  std::optional<CandidateCounts> counts;
  if (options.counts) {
    counts = count_candidates(puzzle, found, *options.counts, invocation.watch(), options.effort());
    add_counts(result, puzzle.layout, *counts, *options.counts);
  }
  const bool complete = found.complete && (!counts || counts->complete);
  result["complete"] = complete;
  const AsClassic as_classic(invocation, puzzle, unsolvable);
  invocation.answer(as_classic.added_to(result), [&] {
    if (unsolvable) return verdict_report(invocation, puzzle, {Status::none, {}}, as_classic);
    std::string text = heading(puzzle) + pencil_marks(puzzle, found);
    if (counts) text += count_lines(puzzle.layout, found, *counts, options.counts.value());
    if (complete) return text;
    return text + invocation.incomplete() +
           (found.complete ? "\n" : "; other digits may be possible too\n");
  });
  if (!complete) return invocation.cut_short();
  return unsolvable ? Exit::no : Exit::yes;
}

}  // namespace nobodyhome::api
