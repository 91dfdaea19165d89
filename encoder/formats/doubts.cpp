#include "encoder/formats/doubts.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

std::optional<std::string> likely_slip(const Clue& clue) {
  const bool wrapping_matters = clue.rule == &rules::entropic || clue.rule == &rules::modular ||
                                clue.rule == &rules::region_sum;
  if (wrapping_matters && clue.cells.size() > 2 && clue.cells.front() == clue.cells.back()) {
    return fmt::format(
        "the {} line that starts and ends at {} is read as an open path, not as a loop",
        clue.rule->name, name_of(clue.cell()));
  }
  if (clue.rule->shape == Shape::pair && !are_neighbours(clue.cells[0], clue.cells[1]))
    return fmt::format(
        "{} joins cells that are not neighbours, which may be a slip; it is enforced",
        describe(clue));
  return std::nullopt;
}

std::optional<std::string> fault_in_embedded_solution(const Puzzle& puzzle) {
  if (puzzle.embedded_solution.empty()) return std::nullopt;
  const Checker checker(puzzle);
  const Solution grid{puzzle.size(), puzzle.embedded_solution, {}};
  const std::vector<Violation> broken = checker.violations(grid);
  if (!broken.empty()) return broken.front().message;
  if (std::ranges::count(grid.digits, blank) == 0 && checker.readings(grid).empty())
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
  for (const Clue& clue : puzzle.clues) {
    if (auto slip = likely_slip(clue)) doubts.push_back(std::move(*slip));
  }
  if (const auto fault = fault_in_embedded_solution(puzzle))
    doubts.push_back("the embedded solution disagrees with the listed rules: " + *fault);
  return doubts;
}

}  // namespace nobodyhome
