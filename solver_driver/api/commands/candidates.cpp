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
  auto digits = found.unknowns.begin();
  for (const ExtraCells& extra : puzzle.layout.extra_groups()) {
    text += name_of(extra.group) + ':';
    for (int i = 0; i < extra.count; ++i) text += ' ' + listed(*digits++, separator);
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
