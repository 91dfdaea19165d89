#include "encoder/rules/checker.hpp"

#include <fmt/format.h>

#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

Cells cells_in_grid(const Layout& layout, const Clue& clue) {
  Cells cells;
  std::ranges::copy_if(clue.origin, std::back_inserter(cells),
                       [&](Cell cell) { return layout.contains(cell); });
  cells.insert(cells.end(), clue.cells.begin(), clue.cells.end());
  return cells;
}

}  // namespace

std::vector<Violation> Checker::violations(const Solution& grid) const {
  const Layout& layout = puzzle_.layout;
  const Board board(layout, clues_, grid);
  std::vector<Violation> found;
  const auto report = [&](std::string_view rule, Faults faults) {
    for (Fault& fault : faults) {
      found.push_back({rule, std::move(fault.cells), std::move(fault.message)});
    }
  };

  for (int house = 0; house < std::ssize(layout.houses()); ++house) {
    if (!board.repeats(layout.houses()[house])) continue;
    Faults faults;
    board.report_repeats(layout.houses()[house], layout.house_name(house), faults);
    report("classic", std::move(faults));
  }
  const bool complete = board.filled(layout.cells());
  for (const Clue& clue : puzzle_.clues) {
    const Rule& rule = *clue.rule;
    if (clue.muted) continue;
    if (rule.shape == Shape::whole_grid) {
      report(rule.name, rule.faults(board));
    } else if ((complete || board.filled(cells_in_grid(layout, clue))) &&
               !rule.holds(board, clue)) {
      found.push_back({rule.name, cells_in_grid(layout, clue),
                       fmt::format("{} is broken. {}", describe(clue), rule.meaning)});
    }
  }
  return found;
}

bool Checker::accepts(const Solution& solution) const {
  const int size = puzzle_.size();
  const auto is_digit = [&](Digit digit) { return digit >= 1 && digit <= size; };
  return solution.size == size && solution.digits.size() == puzzle_.layout.cells().size() &&
         std::ranges::all_of(solution.digits, is_digit) &&
         solution.clued_digit.has_value() == clues_.has(rules::hidden_digit) &&
         is_digit(solution.clued_digit.value_or(1)) && violations(solution).empty();
}

bool Checker::obeys(const Solution& grid, const Clue& clue) const {
  const Board board(puzzle_.layout, clues_, grid);
  return clue.rule->shape == Shape::whole_grid ? clue.rule->faults(board).empty()
                                               : clue.rule->holds(board, clue);
}

std::vector<Solution> Checker::readings(Solution grid) const {
  std::vector<Solution> found;
  grid.clued_digit.reset();
  if (!violations(grid).empty()) return found;
  if (!clues_.has(rules::hidden_digit)) return {grid};
  for (Digit digit = 1; digit <= grid.size; ++digit) {
    grid.clued_digit = digit;
    if (violations(grid).empty()) found.push_back(grid);
  }
  return found;
}

Solution givens_of(const Puzzle& puzzle) {
  Solution grid{puzzle.size(), std::vector<Digit>(puzzle.layout.cells().size(), blank), {}};
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule != &rules::given || clue.muted) continue;
    // Of two givens in one cell, the first.
    Digit& digit = grid.digits[puzzle.layout.index(clue.cell())];
    if (digit == blank) digit = clue.value();
  }
  return grid;
}

std::string describe(const Clue& clue) {
  std::string text(clue.rule->name);
  const Shape shape = clue.rule->shape;
  if (!clue.origin.empty()) text += " " + names_of(clue.origin);
  if (!clue.origin.empty() && shape != Shape::outside) text += " ->";
  if (!clue.cells.empty() && shape != Shape::outside) text += " " + names_of(clue.cells);
  if (!clue.values.empty() && shape != Shape::nowhere) text += " =";
  for (const int value : clue.values) {
    const bool roman = clue.rule->values == Values::x_or_v;
    text += roman ? (value == 10 ? " X" : " V") : fmt::format(" {}", value);
  }
  return text;
}

}  // namespace nobodyhome
