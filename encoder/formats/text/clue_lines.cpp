#include "encoder/formats/text/clue_lines.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/clues.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/rules/checker.hpp"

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
  constexpr std::size_t most_cells = 500'000;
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
    if (cells.size() > most_cells) refuse("the clue has more than {} cells", most_cells);
  }
  return cells;
}

}  // namespace

void read_clue(Reading& reading, Named named, std::string_view typed) {
  const Rule& rule = *named.rule;
  Puzzle& puzzle = reading.puzzle;
  const std::string plain = with_plain_signs(typed);
  std::string_view text = plain;
  Clue clue{&rule};
  const std::size_t equals = text.find('=');
  if (equals != npos || rule.shape == Shape::nowhere) {
    for (const std::string& word : words_of(text.substr(equals + 1), ",;"))
      clue.values.push_back(read_value(rule, word));
    if (clue.values.empty()) refuse("the value is missing");
    text = equals == npos ? "" : text.substr(0, equals);
  }
  if (named.preset != nullptr) {
    const std::vector preset{named.preset->value(puzzle.layout)};
    if (!clue.values.empty() && clue.values != preset)
      refuse("this key has the value {}; for another, write \"{}:\"", preset.front(), rule.name);
    clue.values = preset;
  }
  if (rule.shape == Shape::arrow || rule.shape == Shape::copy || rule.shape == Shape::diagonal) {
    const std::size_t arrow = text.find("->");
    if (arrow == npos) refuse("the clue needs \"->\" between where it starts and its cells");
    clue.origin = read_cells(reading, rule, text.substr(0, arrow));
    text.remove_prefix(arrow + 2);
  }
  const Cells cells = read_cells(reading, rule, text);
  if (rule.shape == Shape::nowhere && !cells.empty()) refuse("the clue takes no cells");
  if (rule.shape != Shape::cell || cells.empty()) {
    (rule.shape == Shape::outside ? clue.origin : clue.cells) = cells;
    add_clue(puzzle, std::move(clue));
    return;
  }
  if (std::ssize(clue.values) > max_size + 1)
    refuse("the clue has more than {} values", max_size + 1);
  for (const Cell cell : cells) add_clue(puzzle, {&rule, {cell}, clue.values});
}

void read_clue_line(Reading& reading, std::string_view line) {
  const std::size_t colon = line.find(':');
  const Named named = look_up(line.substr(0, colon));
  if (colon == npos || named.rule == nullptr || named.rule->shape == Shape::whole_grid)
    refuse("{} is not a clue", in_quotes(line));
  read_clue(reading, named, line.substr(colon + 1));
}

std::string clue_line(const Clue& clue) {
  return describe(clue).insert(clue.rule->name.size(), ":");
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
