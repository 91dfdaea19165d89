#include "solver_driver/queries/candidates.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/boxed_grid.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"

namespace nobodyhome::cli {
namespace {

std::string listed(const std::vector<Digit>& digits, std::string_view separator) {
  std::vector<std::string> words;
  words.reserve(digits.size());
  for (const Digit digit : digits) words.push_back(std::to_string(digit));
  return digits.empty() ? "." : joined(words, separator);
}

std::string pencil_marks(const Puzzle& puzzle, const Candidates& found) {
  std::vector<CellText> cells;
  for (const std::vector<Digit>& digits : found.digits)
    cells.push_back({listed(digits, puzzle.size() > 9 ? "," : "")});
  return boxed_grid(puzzle, cells, false) +
         (puzzle.has(rules::hidden_digit)
              ? "clued digits: " + listed(found.clued_digits, " ") + '\n'
              : "");
}

}  // namespace

Exit run_candidates(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const Candidates found = candidates(puzzle, invocation.watch());
  const bool unsolvable = found.complete && found.solutions_seen == 0;
  if (invocation.options().json) {
    Answer json = about(puzzle);
    for (auto row = found.digits.begin(); row != found.digits.end(); row += puzzle.size()) {
      json["candidates"].push_back(std::vector(row, row + puzzle.size()));
    }
    json.update({{"clued_digits", found.clued_digits}, {"complete", found.complete}});
    invocation.answer(json);
  } else if (unsolvable) {
    invocation.print(verdict_report(invocation, puzzle, {Status::none, {}}));
  } else {
    invocation.print(
        heading(puzzle) + pencil_marks(puzzle, found) +
        (found.complete ? "" : invocation.incomplete() + "; other digits may be possible too\n"));
  }
  if (!found.complete) return invocation.cut_short();
  return unsolvable ? Exit::no : Exit::yes;
}

}  // namespace nobodyhome::cli
