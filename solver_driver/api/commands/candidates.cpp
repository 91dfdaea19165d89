#include "solver_driver/queries/candidates.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/boxed_grid.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {
namespace {

std::string listed(const std::vector<Digit>& digits, std::string_view separator) {
  std::vector<std::string> words;
  words.reserve(digits.size());
  for (const Digit digit : digits) words.push_back(std::to_string(digit));
  return digits.empty() ? "." : joined(words, separator);
}

std::string pencil_marks(const Puzzle& puzzle, const Candidates& found) {
  const std::string_view separator = puzzle.layout.digits().most > 9 ? "," : "";
  std::vector<CellText> cells;
  for (const std::vector<Digit>& digits : found.digits)
    cells.push_back({listed(digits, separator)});
  std::string text = boxed_grid(puzzle, cells, false);
  if (has_clued_digit(puzzle)) text += "clued digits: " + listed(found.clued_digits, " ") + '\n';
  for (const Unknown& unknown : puzzle.layout.unknowns()) {
    if (unknown.is_helper) continue;
    const bool touch = unknown.values.least >= 0 && unknown.values.most + unknown.shift <= 9;
    text += unknown.name + ':';
    for (int i = 0; i < unknown.count; ++i) {
      std::vector<int> values = found.unknowns[unknown.first + i];
      for (int& value : values) value += unknown.shift;
      if (i > 0 && unknown.columns > 0 && i % unknown.columns == 0)
        text += '\n' + std::string(unknown.name.size() + 1, ' ');
      text += ' ' + listed(values, touch ? "" : ",");
    }
    text += '\n';
  }
  return text;
}

}  // namespace

Exit run_candidates(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const Candidates found = candidates(puzzle, invocation.watch(), invocation.options().effort());
  const bool unsolvable = found.complete && found.solutions_seen == 0;
  Message result = about(puzzle);
  result["candidates"] = in_rows(found.digits, puzzle.layout.columns());
  result["clued_digits"] = found.clued_digits;
  if (!found.unknowns.empty()) result["unknowns"] = by_unknown(puzzle.layout, found.unknowns);
  result["complete"] = found.complete;
  invocation.answer(result, [&] {
    if (unsolvable) return verdict_report(invocation, puzzle, {Status::none, {}});
    return heading(puzzle) + pencil_marks(puzzle, found) +
           (found.complete ? "" : invocation.incomplete() + "; other digits may be possible too\n");
  });
  if (!found.complete) return invocation.cut_short();
  return unsolvable ? Exit::no : Exit::yes;
}

}  // namespace nobodyhome::api
