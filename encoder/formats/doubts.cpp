#include "encoder/formats/doubts.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/closed_lines.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

std::optional<std::string> likely_slip(const Clue& clue) {
  const auto passes_through_cells = [](Cell a, Cell b) {
    const int rows = std::abs(a.row - b.row);
    const int columns = std::abs(a.column - b.column);
    return !a.is_extra() && !b.is_extra() && std::max(rows, columns) > 1 &&
           (rows == 0 || columns == 0 || rows == columns);
  };
  const auto gap = std::ranges::adjacent_find(clue.cells, passes_through_cells);
  if ((clue.rule->shape == Shape::line || clue.rule->shape == Shape::arrow) &&
      clue.rule->look.style != Look::Style::none && gap != clue.cells.end()) {
    return fmt::format(
        "a {0} skips the cells between {1} and {2}; a run that takes them in is written {1}-{2}",
        clue.rule->name, name_of(gap[0]), name_of(gap[1]));
  }
  if (clue.rule->shape == Shape::pair && !clue.cells[1].is_extra() &&
      !are_neighbours(clue.cells[0], clue.cells[1]))
    return fmt::format(
        "{} joins cells that are not neighbours, which may be a slip; it is enforced",
        describe(clue));
  return std::nullopt;
}

void add_doubts_about(const Layout& layout, const Clue& clue, std::vector<std::string>& doubts) {
  if (auto slip = likely_slip(clue)) doubts.push_back(std::move(*slip));
  if (auto doubt = doubt_about_closed_line(layout, clue)) doubts.push_back(std::move(*doubt));
  for (const Clue& child : clue.children) add_doubts_about(layout, child, doubts);
}

std::optional<std::string> fault_in_embedded_solution(const Puzzle& puzzle) {
  if (puzzle.embedded_solution.empty()) return std::nullopt;
  const Checker checker(puzzle);
  Solution grid = blank_solution(puzzle.layout);
  grid.digits = puzzle.embedded_solution;
  const std::vector<Violation> broken = checker.violations(grid);
  if (!broken.empty()) return broken.front().message;
  if (std::ranges::count(grid.digits, blank) == 0 && grid.unknowns.empty() &&
      checker.readings(grid).empty())
    return "no clued digit fits it";
  return std::nullopt;
}

}  // namespace

std::vector<std::string> all_caveats(const Puzzle& puzzle) {
  std::vector<std::string> caveats = puzzle.caveats;
  std::set<std::string> keys;
  for (const Drawing& drawing : puzzle.drawings) keys.insert(drawing.key);
  if (!keys.empty()) {
    caveats.push_back(fmt::format("the puzzle has drawings that may carry rules ({})",
                                  joined(std::vector(keys.begin(), keys.end()), ", ")));
  }
  return caveats;
}

std::vector<std::string> doubts_about(const Puzzle& puzzle) {
  std::vector<std::string> doubts = all_caveats(puzzle);
  if (!puzzle.ruleset.empty())
    doubts.insert(doubts.begin(), "the puzzle has rule prose, which is not enforced");
  for (std::string& caveat : doubts)
    caveat = printable(caveat) + "; the verdict covers only the listed rules";
  for (const Clue& clue : puzzle.clues) add_doubts_about(puzzle.layout, clue, doubts);
  for (const Cells& region : puzzle.layout.regions()) {
    if (std::ssize(region) <= puzzle.layout.digits().count()) continue;
    doubts.push_back(fmt::format("the region of {} has {} cells, but there are only {} digits",
                                 name_of(region.front()), region.size(),
                                 puzzle.layout.digits().count()));
  }
  if (const auto fault = fault_in_embedded_solution(puzzle))
    doubts.push_back("the embedded solution disagrees with the listed rules: " + *fault);
  return doubts;
}

}  // namespace nobodyhome
