#include "encoder/rules/checker.hpp"

#include <fmt/format.h>

#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

Cells cells_in_grid(const Layout& layout, const Clue& clue) {
  Cells cells;
  std::ranges::copy_if(clue.origin, std::back_inserter(cells),
                       [&](Cell cell) { return layout.has(cell); });
  cells.insert(cells.end(), clue.cells.begin(), clue.cells.end());
  return cells;
}

}  // namespace

Checker::Checker(const Puzzle& puzzle)
    : puzzle_(puzzle), clues_(puzzle), has_clued_digit_(has_clued_digit(puzzle)) {}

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
  const bool complete = board.filled(layout.cells()) && board.filled(layout.extra_cells());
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
  const Layout& layout = puzzle_.layout;
  const auto is_digit = [&](Digit digit) { return layout.digits().contains(digit); };
  return solution.size == layout.columns() && solution.digits.size() == layout.cells().size() &&
         solution.unknowns.size() == layout.extra_cells().size() &&
         std::ranges::all_of(solution.digits, is_digit) &&
         std::ranges::all_of(solution.unknowns, is_digit) &&
         solution.clued_digit.has_value() == has_clued_digit_ &&
         is_digit(solution.clued_digit.value_or(layout.digits().least)) &&
         violations(solution).empty();
}

bool Checker::obeys(const Solution& grid, const Clue& clue) const {
  const Board board(puzzle_.layout, clues_, grid);
  return clue.rule->shape == Shape::whole_grid ? clue.rule->faults(board).empty()
                                               : clue.rule->holds(board, clue);
}

std::vector<Solution> Checker::readings(Solution grid) const {
  if (!violations(grid).empty()) return {};
  const bool lacks_clued_digit = has_clued_digit_ && !grid.clued_digit;
  const auto open = std::ranges::find(grid.unknowns, blank);
  if (!lacks_clued_digit && open == grid.unknowns.end()) return {grid};
  std::vector<Solution> found;
  for (Digit digit = puzzle_.layout.digits().least; digit <= puzzle_.layout.digits().most;
       ++digit) {
    (lacks_clued_digit ? grid.clued_digit.emplace() : *open) = digit;
    std::ranges::move(readings(grid), std::back_inserter(found));
  }
  return found;
}

Solution givens_of(const Puzzle& puzzle) {
  Solution grid = blank_solution(puzzle.layout);
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule != &rules::given || clue.muted) continue;
    // Of two givens in one cell, the first.
    Digit& digit = digit_in(grid, puzzle.layout, clue.cell());
    if (digit == blank) digit = clue.value();
  }
  return grid;
}

std::string values_in_words(const Clue& clue) {
  const Values kind = clue.rule->values;
  std::string text = clue.code.text;
  for (std::size_t i = 0; i < clue.values.size(); ++i) {
    const int value = clue.values[i];
    if (i > 0) text += kind == Values::digit_pairs && i % 2 == 0 ? ", " : " ";
    if (kind == Values::x_or_v) {
      text += value == 10 ? 'X' : 'V';
    } else {
      text += kind == Values::digit_groups && value == next_group ? "/" : std::to_string(value);
    }
  }
  return text;
}

std::string describe(const Clue& clue) {
  std::string text(clue.rule->name);
  const Shape shape = clue.rule->shape;
  if (shape == Shape::composite) {
    for (const Clue& child : clue.children)
      text += " (" + describe(child).insert(child.rule->name.size(), ":") + ')';
    return text;
  }
  if (!clue.origin.empty())
    text += " " + names_of(clue.origin) + (shape == Shape::outside ? "" : " ->");
  const std::vector<Cells> parts = shape == Shape::outside ? std::vector<Cells>() : clue.parts();
  for (const Cells& part : parts)
    text += (&part == parts.data() ? "" : " |") + (part.empty() ? "" : " " + names_of(part));
  if (const std::string values = values_in_words(clue); !values.empty())
    text += (shape == Shape::nowhere ? " " : " = ") + values;
  return text;
}

}  // namespace nobodyhome
