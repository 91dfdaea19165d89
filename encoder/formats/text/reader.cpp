#include <map>
#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/clues.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

using Entry = TextLines::Entry;

Layout read_boxes(int size, std::string_view value) {
  const std::vector<std::string> sides = words_of(lower_case(value), "x,;");
  if (sides == std::vector<std::string>{"none"}) return {size, BoxShape{1, size}};
  const auto rows = sides.size() == 2 ? parse_number(sides[0]) : std::nullopt;
  const auto columns = sides.size() == 2 ? parse_number(sides[1]) : std::nullopt;
  if (!rows || !columns)
    refuse("boxes are rows by columns, such as 2x3, or none; not {}", in_quotes(trimmed(value)));
  return {size, BoxShape{*rows, *columns}};
}

Layout read_regions(int size, std::string_view value) {
  std::vector<std::string> labels = words_of(value, ",;/|");
  if (std::ssize(labels) < static_cast<std::ptrdiff_t>(size) * size) {
    const std::string touching = joined(labels, "");
    labels.clear();
    for (const char label : touching) labels.emplace_back(1, label);
  }
  std::map<std::string, int> numbers;
  Layout::RegionMap regions;
  for (const std::string& label : labels) {
    const int number = numbers.emplace(label, numbers.size()).first->second;
    regions.push_back(label == "." ? std::nullopt : std::optional(number));
  }
  return {size, regions};
}

void read_rooms(Puzzle& puzzle, Side side, std::string_view value) {
  const int size = puzzle.size();
  // A spreadsheet puts a separator after the key, and may pad the end of the row.
  const bool separated = value.find_first_of(",;\t") == 0;
  Fields fields = split_row(value.substr(separated ? 1 : 0), false).fields;
  while (std::ssize(fields) > size && fields.back().empty() &&
         (separated || !fields.front().empty()))
    fields.pop_back();
  if (std::ssize(fields) != size)
    refuse("there are {} outside clues and blanks, but the grid needs {}", fields.size(), size);
  for (int number = 1; number <= size; ++number) {
    const std::string& field = fields[number - 1];
    const Cell place = pointer_at(size, side, number).outside;
    if (field == "?") {
      add_clue(puzzle, {&rules::mark, {}, {}, {place}});
    } else if (const Digit digit = digit_in(field, size); digit != blank) {
      add_clue(puzzle, {&rules::numbered_room, {}, {digit}, {place}});
    }
  }
}

Cells read_cells(std::string_view text) {
  Cells cells;
  for (const std::string& name : words_of(text, ",")) cells.push_back(read_cell(name));
  return cells;
}

// [ORIGIN ->] CELLS [= VALUES]
void read_clue(Puzzle& puzzle, const Rule& rule, std::string_view text) {
  Clue clue{&rule};
  const std::size_t equals = text.find('=');
  if (equals != npos || rule.shape == Shape::nowhere) {
    for (const std::string& word : words_of(text.substr(equals + 1), ","))
      clue.values.push_back(read_value(rule, word));
    if (clue.values.empty()) refuse("the value is missing");
    text = equals == npos ? "" : text.substr(0, equals);
  }
  if (rule.shape == Shape::arrow || rule.shape == Shape::copy || rule.shape == Shape::diagonal) {
    const std::size_t arrow = text.find("->");
    if (arrow == npos) refuse("the clue needs \"->\" between where it starts and its cells");
    clue.origin = read_cells(text.substr(0, arrow));
    text.remove_prefix(arrow + 2);
  }
  const Cells cells = read_cells(text);
  if (rule.shape == Shape::nowhere && !cells.empty()) refuse("the clue takes no cells");
  if (rule.shape != Shape::cell || cells.empty()) {
    (rule.shape == Shape::outside ? clue.origin : clue.cells) = cells;
    add_clue(puzzle, std::move(clue));
    return;
  }
  if (std::ssize(clue.values) > max_size) refuse("the clue has more than {} values", max_size);
  for (const Cell cell : cells) add_clue(puzzle, {&rule, {cell}, clue.values});
}

void add_prose(std::string& prose, const std::string& line) {
  prose += (prose.empty() ? "" : "\n") + line;
}

void read_entry(Reading& reading, const Entry& entry) {
  Puzzle& puzzle = reading.puzzle;
  const std::string& key = entry.key;
  const auto* const room_key = std::ranges::find(room_keys, key);
  if (key == "title") {
    puzzle.title = read_prose(entry.value);
  } else if (key == "author") {
    puzzle.author = read_prose(entry.value);
  } else if (key == "ruleset") {
    add_prose(puzzle.ruleset, read_prose(entry.value));
  } else if (key == "caveat") {
    puzzle.caveats.push_back(read_prose(entry.value));
  } else if (key == "rules") {
    if (words_of(entry.value, ",;_").empty())
      refuse("no rule is named; for an ordinary sudoku write classic");
    add_rule_list(puzzle, entry.value);
  } else if (key == "boxes") {
    puzzle.layout = read_boxes(puzzle.size(), entry.value);
  } else if (key == "regions") {
    puzzle.layout = read_regions(puzzle.size(), entry.value);
  } else if (key == "solution") {
    const Solution grid = read_grid({{entry.number, entry.value}}, reading.warnings);
    if (grid.size != puzzle.size()) refuse("the solution has another size than the grid");
    puzzle.embedded_solution = grid.digits;
  } else if (room_key != room_keys.end()) {
    read_rooms(puzzle, sides[room_key - room_keys.begin()], entry.value);
  } else {
    read_clue(puzzle, *find_rule(key), entry.value);
  }
}

bool sets_layout(const Entry& entry) { return entry.key == "boxes" || entry.key == "regions"; }

bool is_further_clue(const Entry& entry) {
  return entry.key == "regions" ||
         (find_rule(entry.key) != nullptr && entry.key != rules::clued_digit.name);
}

void require_no_repeated_key(const std::vector<Entry>& entries) {
  std::map<std::string, int> first_lines;
  for (const Entry& entry : entries) {
    const bool may_repeat = entry.key == "rules" || entry.key == "ruleset" ||
                            entry.key == "caveat" ||
                            (is_further_clue(entry) && !sets_layout(entry));
    if (may_repeat) continue;
    const auto [first, is_new] =
        first_lines.emplace(sets_layout(entry) ? "boxes" : entry.key, entry.number);
    if (!is_new)
      refuse("line {}: {} was already set on line {}", entry.number, entry.key, first->second);
  }
}

void assume_rules_if_none(Reading& reading, const std::vector<Entry>& entries) {
  if (std::ranges::count(entries, "rules", &Entry::key) > 0) return;
  const auto clue = std::ranges::find_if(entries, is_further_clue);
  if (clue != entries.end()) {
    refuse(
        "line {}: a puzzle with \"{}:\" must say which rules apply; add \"rules: classic\" or "
        "\"rules: nobody-home\"",
        clue->number, clue->key);
  }
  add_rule_list(reading.puzzle, "nobody-home");
  reading.warnings.emplace_back(assumed_rules_warning);
}

bool may_state_a_rule(std::string_view heading, const Puzzle& puzzle, const ReadOptions& options) {
  const std::string words = as_key(heading);
  return heading.find(':') != npos || std::ranges::any_of(catalog(), [&](const Rule* rule) {
           return rule->shape == Shape::whole_grid && words.find(rule->name) != npos &&
                  !puzzle.has(*rule) && as_key(options.rules).find(rule->name) == npos;
         });
}

Solution read_givens(const TextLines& lines, std::vector<std::string>& warnings) {
  try {
    return read_grid(lines.grid, warnings);
  } catch (const InputError& error) {
    if (lines.headings.empty()) throw;
    const NumberedLine& heading = lines.headings.back();
    refuse("{} (line {}, {}, has letters and was taken as a title)", error.what(), heading.number,
           in_quotes(heading.text));
  }
}

}  // namespace

Reading read_text(std::string_view input, const ReadOptions& options) {
  TextLines lines = sort_lines(input, options);
  std::vector<std::string> warnings;
  const Solution givens = read_givens(lines, warnings);
  Reading result{Puzzle{Layout(givens.size)}, std::move(warnings)};
  Puzzle& puzzle = result.puzzle;
  for (const Cell cell : puzzle.layout.cells()) {
    const Digit digit = givens.at(cell.row, cell.column);
    if (digit != blank) puzzle.clues.push_back({&rules::given, {cell}, {digit}});
  }

  std::vector<Entry>& entries = lines.entries;
  std::erase_if(entries, [&](const Entry& entry) {
    const bool ignored = options.ignores(entry.key);
    if (ignored) note_ignored(puzzle, entry.key);
    return ignored;
  });
  require_no_repeated_key(entries);
  std::stable_partition(entries.begin(), entries.end(), sets_layout);
  for (const Entry& entry : entries) {
    reading_line(entry.number, [&] { reading(entry.key, [&] { read_entry(result, entry); }); });
  }
  // Words beyond a title may state rules, so they are kept as prose and warned of.
  for (const NumberedLine& heading : lines.headings) {
    if (puzzle.title.empty() && may_state_a_rule(heading.text, puzzle, options)) {
      puzzle.caveats.push_back(
          fmt::format("{} was taken as the title, not as a rule", in_quotes(heading.text)));
    }
    add_prose(puzzle.title.empty() ? puzzle.title : puzzle.ruleset, std::string(heading.text));
  }
  if (words_of(options.rules, ",;_").empty()) assume_rules_if_none(result, entries);
  return result;
}

}  // namespace nobodyhome
