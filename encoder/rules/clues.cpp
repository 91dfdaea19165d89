#include "encoder/rules/clues.hpp"

#include <cstdlib>
#include <set>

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

void complete_composite(const Layout& layout, Clue& clue) {
  for (const Clue& child : clue.children) {
    const Rule& rule = *child.rule;
    if (rule.holds == nullptr || rule.shape == Shape::nowhere || rule.needs[0] != nullptr ||
        rule.reads_gaps_of[0] != nullptr)
      refuse("{} cannot stand within another clue", rule.name);
    clue.cells.insert(clue.cells.end(), child.cells.begin(), child.cells.end());
    std::ranges::copy_if(child.origin, std::back_inserter(clue.cells),
                         [&](Cell cell) { return layout.has(cell); });
  }
  clue.cells = distinct(clue.cells);
}

// Sorted, so that the order in which they were typed makes no difference.
void tidy_pairs(std::vector<int>& values) {
  if (values.size() % 2 != 0) refuse("the digits must come in pairs");
  std::set<std::pair<int, int>> pairs;
  for (std::size_t i = 0; i < values.size(); i += 2) pairs.emplace(values[i], values[i + 1]);
  values.clear();
  for (const auto& [a, b] : pairs) values.insert(values.end(), {a, b});
}

void require_separate_groups(const std::vector<int>& values) {
  std::set<int> seen;
  int last = next_group;
  for (const int value : values) {
    if (value == next_group ? last == next_group : !seen.insert(value).second)
      refuse("each group needs digits of its own");
    last = value;
  }
  if (last == next_group) refuse("each group needs digits of its own");
}

void complete_cells(const Layout& layout, Clue& clue) {
  const Shape shape = clue.rule->shape;
  if (shape == Shape::whole_grid || shape == Shape::nowhere) return;
  if (shape == Shape::composite) return complete_composite(layout, clue);
  if (shape == Shape::outside) complete_outside_clue(layout, clue);
  if (clue.cells.empty() && !clue.rule->may_be_empty) refuse("the clue has no cells");
  if (!clue.breaks.empty() && shape != Shape::parts && shape != Shape::led)
    refuse("the clue has one list of cells, with no |");
  require_inside(layout, *clue.rule, clue.cells);
  if (shape == Shape::diagonal) complete_diagonal(layout, clue);
  if (shape == Shape::cell) require_count(clue.cells, 1);
  if (shape == Shape::pair) require_count(distinct(clue.cells), 2);
  if (shape == Shape::pair || shape == Shape::group || shape == Shape::corner) {
    clue.cells = distinct(clue.cells);
  }
  if (shape == Shape::corner && clue.cells.size() > 4) refuse("the clue has more than 4 cells");
  if (shape == Shape::arrow || shape == Shape::copy || shape == Shape::led)
    require_inside(layout, *clue.rule, clue.origin);
  if (shape == Shape::arrow && clue.origin.empty()) refuse("the arrow has no bulb");
  if (shape == Shape::copy) require_count(clue.cells, clue.origin.size());
  if (clue.rule->rests_on_regions && shape == Shape::cell && !layout.has_unknown_regions() &&
      !layout.region_of(clue.cell())) {
    refuse("{} is in no region", name_of(clue.cell()));
  }
}

void complete_values(const Layout& layout, Clue& clue) {
  const Rule& rule = *clue.rule;
  std::vector<int>& values = clue.values;
  const Values kind = rule.values;
  const auto is_any_of = [kind](std::initializer_list<Values> kinds) {
    return std::ranges::count(kinds, kind) > 0;
  };
  if (kind == Values::other_number) {
    if (values == std::vector{rule.usual_value(layout)}) values.clear();
  } else if (values.empty() && rule.usual_value != nullptr) {
    values = {rule.usual_value(layout)};
  }
  if (is_any_of({Values::none, Values::code}) && !values.empty()) refuse("the clue takes no value");
  if (!is_a_list(kind) && values.size() > 1) refuse("the clue takes one value");
  if (values.empty() && !is_any_of({Values::none, Values::code, Values::optional_total,
                                    Values::other_number, Values::digit_pairs, Values::own}))
    refuse("the clue needs a value");

  const bool digits =
      is_any_of({Values::digit, Values::digits, Values::digit_pairs, Values::digit_groups});
  const bool any_total = rule.value_is_a_total && layout.has_values();
  const int least = any_total || is_any_of({Values::numbers, Values::own}) ? -max_clue_value : 0;
  for (const int value : values) {
    if (kind == Values::digit_groups && value == next_group) continue;
    if (digits && !layout.digits().contains(value))
      refuse("{} is not a digit of this grid, whose digits run from {} to {}", value,
             layout.digits().least, layout.digits().most);
    if (value < least || value > max_clue_value)
      refuse("the value {} is not from {} to {}", value, least, max_clue_value);
    if (kind == Values::optional_total && value == 0 && !any_total && !layout.digits().contains(0))
      refuse("a total of 0 cannot be; for none, leave it out");
  }
  if (kind == Values::digits) std::ranges::sort(values);
  if (kind == Values::digit_pairs) tidy_pairs(values);
  if (kind == Values::digit_groups) require_separate_groups(values);
}

}  // namespace

void add_clue(Puzzle& puzzle, Clue clue) {
  if (puzzle.clues.size() >= max_clues) refuse("the puzzle has more than {} clues", max_clues);
  if (clue.rule->declare != nullptr) clue.rule->declare(puzzle.layout);
  puzzle.clues.push_back(completed(puzzle.layout, std::move(clue)));
}

Clue completed(const Layout& layout, Clue clue) {
  complete_cells(layout, clue);
  complete_values(layout, clue);
  if (clue.rule->prepare != nullptr) clue.rule->prepare(layout, clue);
  return clue;
}

Cell read_cell(std::string_view name) {
  const auto cell = parse_cell(trimmed(name));
  if (!cell) refuse("{} is not a cell, such as r1c2", in_quotes(name));
  return *cell;
}

void require_no_leading_zero(std::string_view word) {
  if (word.size() > 1 && word.starts_with('0'))
    refuse(
        "{} may be one digit or several, since 0 is a digit here; separate them, or leave the 0 "
        "out",
        in_quotes(word));
}

int read_value(const Rule& rule, std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (rule.values == Values::x_or_v) {
    if (word != "x" && word != "v") refuse("{} is neither X nor V", in_quotes(text));
    return word == "x" ? 10 : 5;
  }
  if (rule.values == Values::digit_groups && word == "/") return next_group;
  if (rule.values == Values::digit_groups && word.starts_with('-'))
    refuse("{} is not a digit", in_quotes(text));
  const auto number = parse_number(word);
  if (!number) refuse("{} is not a whole number up to {}", in_quotes(text), max_clue_value);
  return *number;
}

}  // namespace nobodyhome
