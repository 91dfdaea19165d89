#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"
#include "encoder/puzzle/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

Digit digit_of(const Layout& layout, std::string_view text) {
  const auto digit = parse_number(text);
  if (!digit || !layout.digits().contains(*digit))
    refuse(Code::bad_solution, "{} is not a digit of the grid", in_quotes(text));
  return *digit;
}

// Extra cells are named in either case.
const Unknown* unknown_called(const Layout& layout, std::string_view name) {
  if (const Unknown* unknown = layout.find(name)) return unknown;
  const std::optional<Group> group = parse_group(name);
  return group && layout.find(*group) != nullptr ? layout.find(name_of(*group)) : nullptr;
}

void set_unknown(Solution& solution, const Layout& layout, std::string_view name,
                 std::vector<std::string> values) {
  const Unknown* unknown = unknown_called(layout, name);
  if (unknown == nullptr)
    refuse(Code::bad_solution, "the puzzle has no unknown called {}", in_quotes(name));
  if (unknown->site == Unknown::Site::cell &&
      std::ssize(values) == 1LL * layout.rows() * layout.columns())
    values = layout.without_holes(values);
  if (std::ssize(values) != unknown->count)
    refuse(Code::bad_solution, "{} has {} values, not {}", unknown->name, unknown->count,
           values.size());
  const Range shown{unknown->values.least + unknown->shift, unknown->values.most + unknown->shift};
  for (int i = 0; i < unknown->count; ++i) {
    const std::optional<int> value = parse_number(values[i]);
    if (!value || !shown.contains(*value))
      refuse(Code::bad_solution, "{} is no value of {}, which runs from {} to {}",
             in_quotes(values[i]), unknown->name, shown.least, shown.most);
    solution.unknowns[unknown->first + i] = *value - unknown->shift;
  }
}

void flatten(const Json& value, std::vector<std::string>& values) {
  if (!value.is_array()) return values.push_back(value.is_null() ? "." : text_of(value));
  for (const Json& item : value) flatten(item, values);
}

Solution solution_in_json(std::string_view text, const Layout& layout) {
  Json json = parse_json(text);
  if (const Json* list = member(json, "solutions")) {
    if (list_of(*list).size() != 1)
      refuse(Code::bad_solution, "the JSON must hold one solution, but it has {}", list->size());
    json = Json(list->front());
  }
  const Json* grid = member(json, "grid");
  if (grid == nullptr) refuse(Code::bad_solution, "the JSON has no \"grid\"");
  const auto fits = [&](const Json& row) { return std::ssize(list_of(row)) == layout.columns(); };
  if (std::ssize(list_of(*grid)) != layout.rows() || !std::ranges::all_of(*grid, fits))
    refuse(Code::bad_solution, "the grid is not {}x{}, as the puzzle is", layout.rows(),
           layout.columns());

  Solution solution = blank_solution(layout);
  for (const Cell cell : layout.cells()) {
    const Json& entry = (*grid)[cell.row - 1][cell.column - 1];
    digit_in(solution, layout, cell) =
        entry.is_null() && layout.has_empty_cells() ? 0 : digit_of(layout, text_of(entry));
  }
  if (const Json* digit = member(json, "clued_digit"))
    solution.clued_digit = digit_of(layout, text_of(*digit));
  if (const Json* unknowns = member(json, "unknowns")) {
    for (const auto& unknown : unknowns->items()) {
      std::vector<std::string> values;
      flatten(unknown.value(), values);
      set_unknown(solution, layout, unknown.key(), values);
    }
  }
  return solution;
}

// Takes the unknowns out, as in "VX = 1 2; VY = 3", and returns what stands before them.
std::string take_unknowns(Solution& solution, const Layout& layout, std::string_view line) {
  std::string rest;
  for (const std::string_view part : split_at(line, ";")) {
    const std::vector<std::string_view> halves = split_at(part, "=");
    if (halves.size() == 2 &&
        (parse_group(trimmed(halves[0])) || layout.find(trimmed(halves[0])) != nullptr)) {
      set_unknown(solution, layout, trimmed(halves[0]), words_of(halves[1], ",/"));
    } else {
      (rest += part.data() == line.data() ? "" : ";") += part;
    }
  }
  return rest;
}

// Of a report from `solve`, only the inside of the box and the clued digit. A line from
// `count --list` needs its clued digit moved to a line of its own.
std::string as_text_format(std::string line, bool is_report) {
  constexpr std::string_view in_a_line = " clued digit ";
  if (is_report && !line.starts_with("clued digit:")) {
    const std::size_t wall = line.find('|');
    return wall == npos || line.find(':') != npos ? ""
                                                  : line.substr(wall, line.rfind('|') + 1 - wall);
  }
  const std::size_t at = line.find(in_a_line);
  return at != npos && line.find_first_not_of("0123456789 ") == at + 1
             ? line.replace(at, in_a_line.size(), "\nclued-digit:")
             : line;
}

struct Filled {
  Solution solution;
  /// Of the grid as it was read from text, with any pencil marks.
  std::vector<Clue> clues{};
};

Filled read_filled(std::string_view input, const Layout& layout) {
  require_readable(input);
  const std::string bare = unwrapped(input).text;
  if (trimmed(bare).starts_with('{')) return {solution_in_json(trimmed(bare), layout)};

  Solution solution = blank_solution(layout);
  const bool is_report = trimmed(bare).ends_with("\nunique");
  std::string text;
  for (std::string_view rest = bare; !rest.empty();) {
    std::string line(take_line(rest));
    // The rows of an unknown may have a line each.
    const bool has_an_unknown = line.find('=') != npos;
    while (has_an_unknown && trimmed(line).ends_with('/') && !rest.empty()) line += take_line(rest);
    text += as_text_format(line.find(':') == npos ? take_unknowns(solution, layout, line) : line,
                           is_report) +
            '\n';
  }
  const Puzzle filled = read_text(text, {.rules = "classic", .grid = GridHint::of(layout)}).puzzle;
  if (filled.layout.grid_size() != layout.grid_size() || filled.layout.digits() != layout.digits())
    refuse(Code::bad_solution, "it has another size or other digits than the puzzle");
  solution.digits = givens_of(filled).digits;
  for (const Clue& clue : filled.clues) {
    if (clue.rule == &rules::clued_digit) solution.clued_digit = clue.value();
  }
  return {std::move(solution), filled.clues};
}

}  // namespace

std::vector<std::vector<int>> read_entries(std::string_view input, const Layout& layout) {
  const std::string_view text = trimmed(input);
  if (is_link(text) || is_iss(text) || (text.starts_with('{') && text.find("\"size\"") != npos))
    refuse(Code::bad_solution,
           "it must be a grid as text, not a link or a file of another program");
  require_readable(input);
  const auto [solution, clues] = read_filled(unwrapped(input, true).text, layout);
  std::vector<std::vector<int>> entries;
  for (int slot = 0; slot < layout.first_unknown_slot() + layout.unknown_numbers(); ++slot) {
    const int value = value_at(solution, slot);
    entries.push_back(value == blank ? std::vector<int>() : std::vector{value});
  }
  for (const Clue& clue : clues) {
    if (clue.rule != &rules::allowed || !layout.contains(clue.cell())) continue;
    if (std::vector<int>& entry = entries[layout.index(clue.cell())]; entry.empty())
      entry = clue.values;
  }
  return entries;
}

Solution read_solution(std::string_view input, const Layout& layout) {
  auto [solution, clues] = read_filled(input, layout);
  if (layout.has_empty_cells() && std::ranges::count(clues, &rules::allowed, &Clue::rule) == 0)
    std::ranges::replace(solution.digits, blank, 0);
  for (const Cell cell : layout.cells()) {
    if (digit_in(solution, layout, cell) == blank)
      refuse(Code::bad_solution, "{} is blank or has several digits, but a solution must be filled",
             name_of(cell));
  }
  return solution;
}

}  // namespace nobodyhome
