#include "encoder/formats/clues.hpp"

#include <cstdlib>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

void require_inside(const Layout& layout, const Rule& rule, const Cells& cells) {
  for (const Cell cell : cells) {
    if (cell.is_extra() && layout.find(cell.group) == nullptr)
      refuse("{} is not a cell, such as r1c2", in_quotes(lower_case(name_of(cell))));
    if (cell.is_extra() && !layout.has(cell))
      refuse("{} is not one of the extra cells", name_of(cell));
    if (cell.is_extra() && rule.needs_a_place)
      refuse("{} is an extra cell, but a {} needs cells of the grid", name_of(cell), rule.name);
    if (!layout.has(cell))
      refuse("{} is outside the {}x{} grid", name_of(cell), layout.rows(), layout.columns());
  }
}

void require_count(const Cells& cells, std::size_t wanted) {
  if (cells.size() != wanted)
    refuse("the clue needs {} cell{}, not {}", wanted, wanted == 1 ? "" : "s", cells.size());
}

void complete_outside_clue(const Layout& layout, Clue& clue) {
  require_count(clue.origin, 1);
  const Cell place = clue.origin.front();
  const auto inward = layout.inward_from(place);
  if (!inward)
    refuse("{} is not a place beside a row or column, such as r0c1 or r1c0", name_of(place));
  clue.cells = layout.walk(place, *inward);
}

void complete_diagonal(const Layout& layout, Clue& clue) {
  require_count(clue.origin, 1);
  const Cell place = clue.origin.front();
  if (layout.contains(place) || place.is_extra() || clue.cell().is_extra())
    refuse("{} is not a place outside the grid", name_of(place));
  const Step step = clue.cell() - place;
  if (std::abs(step.rows) != 1 || std::abs(step.columns) != 1) {
    refuse("{} is not one diagonal step from {}", name_of(clue.cell()), name_of(place));
  }
  const Cells diagonal = layout.walk(place, step);
  if (clue.cells.size() > 1 && clue.cells != diagonal)
    refuse("the cells are not the whole diagonal");
  clue.cells = diagonal;
}

void complete_cells(const Layout& layout, Clue& clue) {
  const Shape shape = clue.rule->shape;
  if (shape == Shape::whole_grid || shape == Shape::nowhere) return;
  if (shape == Shape::outside) complete_outside_clue(layout, clue);
  if (clue.cells.empty()) refuse("the clue has no cells");
  require_inside(layout, *clue.rule, clue.cells);
  if (shape == Shape::diagonal) complete_diagonal(layout, clue);
  if (shape == Shape::cell) require_count(clue.cells, 1);
  if (shape == Shape::pair) require_count(distinct(clue.cells), 2);
  if (shape == Shape::pair || shape == Shape::group || shape == Shape::corner) {
    clue.cells = distinct(clue.cells);
  }
  if (shape == Shape::corner && clue.cells.size() > 4) refuse("the clue has more than 4 cells");
  if (shape == Shape::arrow || shape == Shape::copy)
    require_inside(layout, *clue.rule, clue.origin);
  if (shape == Shape::arrow && clue.origin.empty()) refuse("the arrow has no bulb");
  if (shape == Shape::copy) require_count(clue.cells, clue.origin.size());
  if (clue.rule->rests_on_regions && shape == Shape::cell && !layout.region_of(clue.cell())) {
    refuse("{} is in no region", name_of(clue.cell()));
  }
}

void complete_values(const Layout& layout, Clue& clue) {
  const Rule& rule = *clue.rule;
  std::vector<int>& values = clue.values;
  if (values.empty() && rule.usual_value != nullptr) values = {rule.usual_value(layout)};
  if (rule.values == Values::none && !values.empty()) refuse("the clue takes no value");
  if (rule.values != Values::digits && values.size() > 1) refuse("the clue takes one value");
  if (rule.values != Values::none && rule.values != Values::optional_total && values.empty()) {
    refuse("the clue needs a value");
  }
  const bool digits = rule.values == Values::digit || rule.values == Values::digits;
  for (const int value : values) {
    if (digits && !layout.digits().contains(value)) {
      refuse("{} is not a digit of this grid, whose digits run from {} to {}", value,
             layout.digits().least, layout.digits().most);
    }
    if (value < 0 || value > max_clue_value)
      refuse("the value {} is not from 0 to {}", value, max_clue_value);
    if (rule.values == Values::optional_total && value == 0 && !layout.digits().contains(0))
      refuse("a total of 0 cannot be; for none, leave it out");
  }
  std::ranges::sort(values);
}

}  // namespace

void add_clue(Puzzle& puzzle, Clue clue) {
  if (puzzle.clues.size() >= max_clues) refuse("the puzzle has more than {} clues", max_clues);
  complete_cells(puzzle.layout, clue);
  complete_values(puzzle.layout, clue);
  puzzle.clues.push_back(std::move(clue));
}

Cell read_cell(std::string_view name) {
  const auto cell = parse_cell(trimmed(name));
  if (!cell) refuse("{} is not a cell, such as r1c2", in_quotes(name));
  return *cell;
}

int read_value(const Rule& rule, std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (rule.values == Values::x_or_v) {
    if (word != "x" && word != "v") refuse("{} is neither X nor V", in_quotes(text));
    return word == "x" ? 10 : 5;
  }
  const auto number = parse_number(word);
  if (!number) refuse("{} is not a whole number up to {}", in_quotes(text), max_clue_value);
  return *number;
}

}  // namespace nobodyhome
