#include "encoder/formats/text/clue_lines.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

// Word processors make dashes of hyphens, and arrows of "->".
std::string with_plain_signs(std::string_view text) {
  std::string plain;
  for (const char32_t c : code_points(text).value_or(U"")) {
    if (c == U'→') {
      plain += "->";
    } else {
      plain += (c >= 0x2010 && c <= 0x2015) || c == U'−' ? "-" : to_utf8(c);
    }
  }
  return plain;
}

void extend_run(Cells& cells, Cell to) {
  if (to.group != cells.back().group)
    refuse("{}-{} is not a run of cells", name_of(cells.back()), name_of(to));
  if (to.column > max_extra_cells || cells.back().column > max_extra_cells)
    refuse("there are at most {} extra cells", max_extra_cells);
  const Step way = to - cells.back();
  const int length = std::max(std::abs(way.rows), std::abs(way.columns));
  if (way.rows != 0 && way.columns != 0 && std::abs(way.rows) != std::abs(way.columns))
    refuse("{}-{} is not a straight or diagonal run of cells", name_of(cells.back()), name_of(to));
  for (int i = 0; i < length; ++i)
    cells.push_back({cells.back().row + way.rows / length,
                     cells.back().column + way.columns / length, to.group});
}

// Names of cells, and runs such as r1c1-r1c4-r3c6. A run may start where the last one ended.
Cells read_cells(Reading& reading, const Rule& rule, std::string_view text) {
  Cells cells;
  bool after_run = false;
  const std::vector<std::string_view> pieces = split_at(text, "-");
  for (const std::string_view& piece : pieces) {
    const std::vector<std::string> names = words_of(piece, ",;");
    if (names.empty() && pieces.size() > 1)
      refuse("a run needs a cell on each side of its -, as in r1c1-r1c4");
    for (const std::string& name : names) {
      const std::optional<Cell> extra = parse_extra_cell(name);
      const Cell cell = extra ? *extra : read_cell(name);
      const bool ends_run = &name == names.data() && &piece != pieces.data();
      const bool starts_run = &name == &names.back() && &piece != &pieces.back();
      if (ends_run) {
        const Cell from = cells.back();
        extend_run(cells, cell);
        if (from.row != cell.row && from.column != cell.column &&
            (rule.shape == Shape::group || rule.shape == Shape::corner)) {
          reading.warnings.push_back(
              fmt::format("in a {}, {}-{} was read as a diagonal, not as a block", rule.name,
                          name_of(from), name_of(cell)));
        }
      } else if (!(after_run && starts_run && cell == cells.back())) {
        cells.push_back(cell);
      }
      after_run = ends_run;
    }
    if (reading.cells_named + cells.size() > max_cells_named)
      refuse("the clues name more than {} cells in all", max_cells_named);
  }
  reading.cells_named += cells.size();
  return cells;
}

void read_values(const Layout& layout, Clue& clue, std::string_view text) {
  if (clue.rule->values == Values::code) {
    clue.code.text = joined(words_of(text), "");
    return;
  }
  if (trimmed(text) == "?") {
    const Values kind = clue.rule->values;
    if (kind == Values::none) refuse("the clue takes no value");
    if (is_a_list(kind) && kind != Values::own)
      refuse("? stands for one value, but this clue takes a list");
    clue.muted = true;
    clue.values = {clue.rule->usual_value != nullptr ? clue.rule->usual_value(layout)
                                                     : layout.digits().most};
    if (kind == Values::x_or_v) clue.values = {read_value(*clue.rule, "x")};
    return;
  }
  std::string spaced;
  for (const char c : text) spaced += c == '/' ? " / " : std::string(1, c);
  for (const std::string& word : words_of(spaced, ",;")) {
    if (layout.digits().contains(0)) require_no_leading_zero(word);
    clue.values.push_back(read_value(*clue.rule, word));
  }
  if (clue.values.empty() && clue.rule->usual_value == nullptr) refuse("the value is missing");
}

std::vector<Clue> clues_in_line(Reading& reading, std::string_view line, int depth);

// (KEY: ...) (KEY: ...), perhaps with "or" or "and" between.
Clue read_composite(Reading& reading, const Rule& rule, std::string_view text, int depth) {
  if (depth >= max_nesting) refuse("clues stand more than {} deep within each other", max_nesting);
  const Layout& layout = reading.puzzle.layout;
  Clue whole{&rule};
  while (!(text = trimmed(text)).empty()) {
    const std::size_t open = text.find('(');
    const std::string_view between = trimmed(text.substr(0, open));
    if (open == npos || (!is_one_of(between, {"", ","}) && find_rule(between) != &rule))
      refuse("each clue within it needs brackets, as in (odd: r1c1)");
    std::size_t close = open;
    for (int level = 1; level > 0;
         level += (text[close] == '(' ? 1 : 0) - (text[close] == ')' ? 1 : 0)) {
      if (++close == text.size()) refuse("a ( has no )");
    }
    Clue branch{&rules::all_of};
    for (Clue& clue : clues_in_line(reading, text.substr(open + 1, close - open - 1), depth + 1))
      branch.children.push_back(completed(layout, std::move(clue)));
    whole.children.push_back(branch.children.size() == 1 ? std::move(branch.children.front())
                                                         : completed(layout, std::move(branch)));
    text.remove_prefix(close + 1);
  }
  return whole;
}

// Not yet completed. A one-cell clue on several cells is several clues.
std::vector<Clue> clues_in(Reading& reading, Named named, std::string_view text, int depth) {
  const Rule& rule = *named.rule;
  if (rule.shape == Shape::composite) return {read_composite(reading, rule, text, depth)};
  Clue clue{&rule};
  const std::size_t equals = text.find('=');
  if (equals != npos || rule.shape == Shape::nowhere) {
    if (equals != npos && trimmed(text.substr(equals + 1)).empty() && rule.values != Values::code)
      refuse("the value is missing");
    read_values(reading.puzzle.layout, clue, text.substr(equals + 1));
    text = equals == npos ? "" : text.substr(0, equals);
  }
  if (clue.muted && depth > 0) refuse("a clue within another cannot have ? as its value");
  if (named.preset != nullptr && !clue.muted) {
    const std::vector preset{named.preset->value(reading.puzzle.layout)};
    if (!clue.values.empty() && clue.values != preset)
      refuse("this key has the value {}; for another, write \"{}:\"", preset.front(), rule.name);
    clue.values = preset;
  }
  if (rule.shape == Shape::arrow || rule.shape == Shape::copy || rule.shape == Shape::diagonal ||
      rule.shape == Shape::led) {
    const std::size_t arrow = std::min(text.find("->"), text.size());
    if (arrow == text.size() && !rule.may_be_empty)
      refuse("the clue needs \"->\" between where it starts and its cells");
    clue.origin = read_cells(reading, rule, text.substr(0, arrow));
    text.remove_prefix(std::min(arrow + 2, text.size()));
  }
  std::vector<Cells> parts;
  for (const std::string_view part : split_at(text, "|"))
    parts.push_back(read_cells(reading, rule, part));
  clue.set_parts(parts);
  if (rule.shape == Shape::nowhere && !clue.cells.empty()) refuse("the clue takes no cells");
  if (rule.outside != nullptr && clue.cells.size() == 1 &&
      reading.puzzle.layout.inward_from(clue.cell()))
    clue.rule = rule.outside;
  if (clue.rule->shape == Shape::outside) clue.origin = std::exchange(clue.cells, {});
  if (rule.shape != Shape::cell || clue.cells.empty() || parts.size() > 1) return {clue};

  if (std::ssize(clue.values) > max_size + 1)
    refuse("the clue has more than {} values", max_size + 1);
  if (clue.cells.size() > max_clues) refuse("the puzzle has more than {} clues", max_clues);
  std::vector<Clue> each;
  for (const Cell cell : clue.cells) each.push_back({&rule, {cell}, clue.values, {}, clue.muted});
  return each;
}

std::vector<Clue> clues_in_line(Reading& reading, std::string_view line, int depth) {
  const std::size_t colon = line.find(':');
  const Named named = language::kind_called(reading.puzzle, trimmed(line.substr(0, colon)));
  if (colon != npos && named.rule == nullptr) refuse_key(trimmed(line.substr(0, colon)));
  if (colon == npos || named.rule->shape == Shape::whole_grid)
    refuse("{} is not a clue", in_quotes(line));
  return clues_in(reading, named, line.substr(colon + 1), depth);
}

}  // namespace

void read_clue(Reading& reading, Named named, std::string_view text) {
  for (Clue& clue : clues_in(reading, named, with_plain_signs(text), 0))
    add_clue(reading.puzzle, std::move(clue));
}

void read_clue_line(Reading& reading, std::string_view line) {
  for (Clue& clue : clues_in_line(reading, line, 0)) add_clue(reading.puzzle, std::move(clue));
}

std::string clue_line(const Clue& clue) {
  std::string line = describe(clue).insert(clue.rule->name.size(), ":");
  return clue.muted && clue.values.size() == 1 ? line.substr(0, line.rfind(' ')) + " ?" : line;
}

void read_rooms(Puzzle& puzzle, Side side, std::string_view value) {
  const int size = length_of(puzzle.layout.grid_size(), side);
  // A spreadsheet puts a separator after the key, and may pad the end of the row.
  const bool separated = value.find_first_of(",;\t") == 0;
  Fields fields = split_row(in_ascii(value.substr(separated ? 1 : 0)),
                            {false, size, puzzle.layout.digits().most > 9})
                      .fields;
  while (std::ssize(fields) > size && fields.back().empty() &&
         (separated || !fields.front().empty()))
    fields.pop_back();
  if (std::ssize(fields) != size)
    refuse("there are {} outside clues and blanks, but the grid needs {}", fields.size(), size);
  for (int number = 1; number <= size; ++number) {
    const std::string& field = fields[number - 1];
    const Cell place = pointer_at(puzzle.layout.grid_size(), side, number).outside;
    const auto digit = parse_number(field);
    if (is_blank_field(field) || (digit == 0 && !puzzle.layout.digits().contains(0))) continue;
    if (field != "?" && !digit) refuse("{} is not a digit, a ? or a blank", in_quotes(field));
    if (digit > puzzle.layout.digits().most)
      refuse("the digit {} is too large for this grid", *digit);
    add_clue(puzzle, digit ? Clue{&rules::numbered_room, {}, {*digit}, {place}}
                           : Clue{&rules::mark, {}, {}, {place}});
  }
}

}  // namespace nobodyhome
