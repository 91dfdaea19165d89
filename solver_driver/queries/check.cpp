#include "solver_driver/queries/check.hpp"

#include <fmt/format.h>

#include "encoder/rules/catalog.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {
namespace {

// The clues that no values of the unknowns satisfy together, by a deletion-based MUS.
std::vector<Violation> clues_that_clash(const Puzzle& puzzle, const Solution& grid,
                                        const Cancellation& cancellation) {
  constexpr std::size_t most_tried = 300;
  Puzzle blamed = puzzle.with_clues(puzzle.clues);
  std::vector<Violation> clashing;
  std::size_t tried = 0;
  for (Clue& clue : blamed.clues) {
    if (clue.rule->is_declaration() ||
        (clue.rule == &rules::given && !clue.cell().is_extra() && !has_second_digits(puzzle)))
      continue;
    if (++tried > most_tried) return {};
    clue.muted = true;
    clue.muted = completions_of(blamed, grid, 1, cancellation).empty();
    if (!clue.muted) clashing.push_back({clue.rule->name, clue.cells, describe(clue)});
  }
  return clashing;
}

// For a grid that has its clued digit, if the rules have one.
Findings examine_with_extra_cells(const Puzzle& puzzle, const Checker& checker,
                                  const Solution& grid, const Cancellation& cancellation) {
  Findings findings{checker.violations(grid)};
  if (!findings.violations.empty()) return findings;
  const bool is_whole = std::ranges::count(grid.unknowns, blank) == 0;
  findings.readings = is_whole ? std::vector{grid} : completions_of(puzzle, grid, 1, cancellation);
  if (!findings.readings.empty()) return findings;
  // With a clued digit, this is asked once for each.
  const std::vector<Violation> clashing = has_clued_digit(puzzle)
                                              ? std::vector<Violation>()
                                              : clues_that_clash(puzzle, grid, cancellation);
  findings.violations.push_back(
      {"unknowns",
       {},
       fmt::format("no values of the unknowns fit this grid{}",
                   clashing.empty() ? "" : ", because of these together:")});
  findings.violations.insert(findings.violations.end(), clashing.begin(), clashing.end());
  return findings;
}

}  // namespace

Findings examine(const Puzzle& puzzle, const Solution& grid, const Cancellation& cancellation) {
  const Checker checker(puzzle);
  if (!has_clued_digit(puzzle) || grid.clued_digit)
    return examine_with_extra_cells(puzzle, checker, grid, cancellation);

  const std::vector<Violation> whatever_the_digit = checker.violations(grid);
  Findings findings;
  std::optional<std::pair<Digit, std::vector<Violation>>> nearest;
  Solution tried = grid;
  for (Digit digit = puzzle.layout.digits().least; digit <= puzzle.layout.digits().most; ++digit) {
    tried.clued_digit = digit;
    Findings with_it = examine_with_extra_cells(puzzle, checker, tried, cancellation);
    findings.readings.insert(findings.readings.end(), with_it.readings.begin(),
                             with_it.readings.end());
    if (!nearest || with_it.violations.size() < nearest->second.size())
      nearest.emplace(digit, std::move(with_it.violations));
  }
  findings.violations = nearest.value().second;
  for (Violation& violation : findings.violations) {
    if (std::ranges::count(whatever_the_digit, violation.message, &Violation::message) > 0)
      continue;
    violation.message = fmt::format("no digit fits as the clued digit; with {}, the nearest: {}",
                                    nearest->first, violation.message);
  }
  return findings;
}

}  // namespace nobodyhome
