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
      refuse(with_fact(Code::bad_cell, "word", name_of(cell)), "{} is not a cell, such as r1c2",
             in_quotes(lower_case(name_of(cell))));
    if (cell.is_extra() && !layout.has(cell))
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)), "{} is not one of the extra cells",
             name_of(cell));
    if (cell.is_extra() && rule.form.excludes_extra_cells)
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)),
             "{} is an extra cell, but a {} needs cells of the grid", name_of(cell), rule.name);
    if (layout.is_hole(cell))
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)),
             "{} is a hole, which no clue may name", name_of(cell));
    if (!layout.has(cell))
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)), "{} is outside the {}x{} grid",
             name_of(cell), layout.rows(), layout.columns());
  }
}

void require_count(const Cells& cells, std::size_t wanted) {
  if (cells.size() != wanted)
    refuse(Code::bad_clue, "the clue needs {} cell{}, not {}", wanted, wanted == 1 ? "" : "s",
           cells.size());
}

// Keeps the lines that begin with the cells that the clue names, and needs there to be just one.
void choose_line(std::vector<Cells> lines, Clue& clue) {
  const Cell place = clue.origin.front();
  std::erase_if(lines, [&](const Cells& line) {
    return clue.cells.size() > 1 ? line != clue.cells
                                 : !clue.cells.empty() && line.front() != clue.cell();
  });
  if (lines.empty())
    refuse(Code::bad_clue, "the cells are not the whole {} that is seen from {}",
           clue.rule->shape == Shape::diagonal ? "diagonal" : "line", name_of(place));
  if (lines.size() > 1)
    refuse(Code::bad_clue,
           "{0} is beside {1} lines; say which is meant, as in \"{0} -> {2}-{3}\" or \"{0} -> "
           "{4}-{5}\"",
           name_of(place), lines.size(), name_of(lines[0].front()), name_of(lines[0].back()),
           name_of(lines[1].front()), name_of(lines[1].back()));
  clue.cells = std::move(lines.front());
}

void complete_outside_clue(const Layout& layout, Clue& clue, Author author) {
  require_count(clue.origin, 1);
  const Cell place = clue.origin.front();
  std::vector<Cells> lines = layout.lines_seen_from(place);
  if (lines.empty() || (author == Author::setter && layout.contains(place)))
    refuse(Code::bad_clue, "{} is not a place beside a row or column, {}", name_of(place),
           layout.is_one_grid()
               ? "such as r0c1 or r1c0"
               : "which is a hole or a place in the margin that touches a subgrid");
  clue.names_its_line = lines.size() > 1;
  choose_line(std::move(lines), clue);
}

void complete_diagonal(const Layout& layout, Clue& clue, Author author) {
  require_count(clue.origin, 1);
  const Cell place = clue.origin.front();
  if ((author == Author::setter && layout.contains(place)) || place.is_extra() ||
      clue.cell().is_extra())
    refuse(Code::bad_clue, "{} is not a place outside the grid", name_of(place));
  const Step step = clue.cell() - place;
  if (std::abs(step.rows) != 1 || std::abs(step.columns) != 1) {
    refuse(Code::bad_clue, "{} is not one diagonal step from {}", name_of(clue.cell()),
           name_of(place));
  }
  std::vector<Cells> lines = layout.lines_seen_from(place, step);
  if (lines.empty())
    refuse(Code::bad_clue, "the step from {} to {} enters no subgrid", name_of(place),
           name_of(clue.cell()));
  choose_line(std::move(lines), clue);
}

void complete_composite(const Layout& layout, Clue& clue) {
  for (const Clue& child : clue.children) {
    const Rule& rule = *child.rule;
    if (rule.check.holds == nullptr || rule.shape == Shape::nowhere ||
        rule.needs.rules[0] != nullptr || rule.needs.gaps_of[0] != nullptr)
      refuse(Code::bad_clue, "{} cannot stand within another clue", rule.name);
    clue.cells.insert(clue.cells.end(), child.cells.begin(), child.cells.end());
    std::ranges::copy_if(child.origin, std::back_inserter(clue.cells),
                         [&](Cell cell) { return layout.has(cell); });
  }
  clue.cells = distinct(clue.cells);
}

// Sorted, so that the order in which they were typed makes no difference.
void tidy_pairs(std::vector<int>& values) {
  if (values.size() % 2 != 0) refuse(Code::bad_value, "the digits must come in pairs");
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
      refuse(Code::bad_value, "each group needs digits of its own");
    last = value;
  }
  if (last == next_group) refuse(Code::bad_value, "each group needs digits of its own");
}

void complete_cells(const Layout& layout, Clue& clue, Author author) {
  const Shape shape = clue.rule->shape;
  if (shape == Shape::whole_grid || shape == Shape::nowhere) return;
  if (shape == Shape::composite) return complete_composite(layout, clue);
  if (shape == Shape::outside) complete_outside_clue(layout, clue, author);
  if (clue.cells.empty() && !clue.rule->form.may_be_empty)
    refuse(Code::bad_clue, "the clue has no cells");
  if (!clue.breaks.empty() && shape != Shape::parts && shape != Shape::led)
    refuse(Code::bad_clue, "the clue has one list of cells, with no |");
  require_inside(layout, *clue.rule, clue.cells);
  if (shape == Shape::diagonal) complete_diagonal(layout, clue, author);
  if (shape == Shape::cell) require_count(clue.cells, 1);
  if (shape == Shape::pair) require_count(distinct(clue.cells), 2);
  if (shape == Shape::pair || shape == Shape::group || shape == Shape::corner) {
    clue.cells = distinct(clue.cells);
  }
  if (shape == Shape::corner && clue.cells.size() > 4)
    refuse(Code::bad_clue, "the clue has more than 4 cells");
  if (clue.rule->has_origin()) require_inside(layout, *clue.rule, clue.origin);
  if (shape == Shape::arrow && clue.origin.empty()) refuse(Code::bad_clue, "the arrow has no bulb");
  if (shape == Shape::copy) require_count(clue.cells, clue.origin.size());
  if (clue.rule->needs.regions && shape == Shape::cell && !layout.has_unknown_regions() &&
      !layout.region_of(clue.cell())) {
    refuse(Code::bad_clue, "{} is in no region", name_of(clue.cell()));
  }
}

void complete_values(const Layout& layout, Clue& clue, Author author) {
  const Rule& rule = *clue.rule;
  std::vector<int>& values = clue.values;
  const Values kind = rule.values;
  const auto is_any_of = [kind](std::initializer_list<Values> kinds) {
    return std::ranges::count(kinds, kind) > 0;
  };
  if (kind == Values::other_number) {
    if (values == std::vector{rule.form.usual_value(layout)}) values.clear();
  } else if (values.empty() && rule.form.usual_value != nullptr) {
    values = {rule.form.usual_value(layout)};
  }
  if (is_any_of({Values::none, Values::code}) && !values.empty())
    refuse(Code::bad_value, "the clue takes no value");
  if (!is_a_list(kind) && values.size() > 1) refuse(Code::bad_value, "the clue takes one value");
  if (values.empty() && !is_any_of({Values::none, Values::code, Values::optional_total,
                                    Values::other_number, Values::digit_pairs, Values::own}))
    refuse(Code::bad_value, "the clue needs a value");

  const bool digits =
      is_any_of({Values::digit, Values::digits, Values::digit_pairs, Values::digit_groups});
  const bool any_total = rule.form.value_is_a_total &&
                         (layout.has_values() || (author == Author::formula && values.size() == 1));
  const int least = any_total || is_any_of({Values::numbers, Values::own}) ? -max_clue_value : 0;
  for (const int value : values) {
    if (kind == Values::digit_groups && value == next_group) continue;
    if (digits && !layout.digits().contains(value))
      refuse(with_fact(Code::bad_value, "word", std::to_string(value)),
             "{} is not a digit of this grid, whose digits run from {} to {}", value,
             layout.written_digits().least, layout.digits().most);
    if (value < least || value > max_clue_value)
      refuse(with_fact(Code::bad_value, "word", std::to_string(value)),
             "the value {} is not from {} to {}", value, least, max_clue_value);
    if (kind == Values::optional_total && value == 0 && !any_total && !layout.digits().contains(0))
      refuse(Code::bad_value, "a total of 0 cannot be; for none, leave it out");
  }
  if (kind == Values::digits) std::ranges::sort(values);
  if (kind == Values::digit_pairs) tidy_pairs(values);
  if (kind == Values::digit_groups) require_separate_groups(values);
}

}  // namespace

void add_clue(Puzzle& puzzle, Clue clue) {
  if (puzzle.clues.size() >= max_clues)
    refuse(Code::too_large, "the puzzle has more than {} clues", max_clues);
  if (clue.rule->needs.declare != nullptr) clue.rule->needs.declare(puzzle.layout);
  puzzle.clues.push_back(completed(puzzle.layout, std::move(clue)));
}

Clue completed(const Layout& layout, Clue clue, Author author) {
  complete_cells(layout, clue, author);
  complete_values(layout, clue, author);
  if (clue.rule->form.prepare != nullptr) clue.rule->form.prepare(layout, clue);
  return clue;
}

Cell read_cell(std::string_view name) {
  const auto cell = parse_cell(trimmed(name));
  if (!cell)
    refuse(with_fact(Code::bad_cell, "word", trimmed(name)), "{} is not a cell, such as r1c2",
           in_quotes(name));
  return *cell;
}

void require_no_leading_zero(std::string_view word) {
  if (word.size() > 1 && word.starts_with('0'))
    refuse(Code::bad_value,
           "{} may be one digit or several, since 0 is a digit here; separate them, or leave the 0 "
           "out",
           in_quotes(word));
}

int read_value(const Rule& rule, std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (rule.values == Values::x_or_v) {
    if (word != "x" && word != "v")
      refuse(with_fact(Code::bad_value, "word", trimmed(text)), "{} is neither X nor V",
             in_quotes(text));
    return word == "x" ? 10 : 5;
  }
  if (rule.values == Values::digit_groups && word == "/") return next_group;
  if (rule.values == Values::digit_groups && word.starts_with('-'))
    refuse(with_fact(Code::bad_value, "word", trimmed(text)), "{} is not a digit", in_quotes(text));
  const auto number = parse_number(word);
  if (!number)
    refuse(with_fact(Code::bad_value, "word", trimmed(text)), "{} is not a whole number up to {}",
           in_quotes(text), max_clue_value);
  return *number;
}

}  // namespace nobodyhome
