#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

Solution solution_in_json(std::string_view text) {
  Json json = parse_json(text);
  if (const Json* list = member(json, "solutions")) {
    if (list_of(*list).size() != 1)
      refuse("the JSON must hold one solution, but it has {}", list->size());
    json = Json(list->front());
  }
  const Json* grid = member(json, "grid");
  if (grid == nullptr) refuse("the JSON has no \"grid\"");
  Solution solution{static_cast<int>(list_of(*grid).size()), {}, {}};
  const auto digit_of = [&](const Json& value) {
    const auto digit = parse_number(text_of(value));
    if (!digit || *digit < 1 || *digit > solution.size)
      refuse("{} is not a digit of the grid", in_quotes(value.dump()));
    return *digit;
  };
  for (const Json& row : *grid) {
    if (list_of(row).size() != grid->size()) refuse("the grid is not square");
    for (const Json& digit : row) solution.digits.push_back(digit_of(digit));
  }
  if (const Json* digit = member(json, "clued_digit")) solution.clued_digit = digit_of(*digit);
  return solution;
}

// Of a report from `solve`, only the inside of the box and the clued digit. A line from
// `count --list` needs its clued digit moved to a line of its own.
std::string as_text_format(std::string_view input) {
  constexpr std::string_view in_a_line = " clued digit ";
  const bool is_report = trimmed(input).ends_with("\nunique");
  std::string text;
  while (!input.empty()) {
    std::string line(take_line(input));
    if (is_report && !line.starts_with("clued digit:")) {
      const std::size_t wall = line.find('|');
      line = wall == npos || line.find(':') != npos ? ""
                                                    : line.substr(wall, line.rfind('|') + 1 - wall);
    } else if (const std::size_t at = line.find(in_a_line);
               at != npos && line.find_first_not_of("0123456789 ") == at + 1) {
      line.replace(at, in_a_line.size(), "\nclued-digit:");
    }
    text += line + '\n';
  }
  return text;
}

}  // namespace

Solution read_solution(std::string_view input, const Layout& layout) {
  require_readable(input);
  if (trimmed(input).starts_with('{')) return solution_in_json(trimmed(input));
  std::vector<std::string> warnings;
  const Puzzle filled =
      read_text(as_text_format(unwrapped(input, warnings)),
                {.rules = "classic", .grid = {layout.grid_size(), layout.digits()}})
          .puzzle;
  Solution solution = givens_of(filled);
  for (const Clue& clue : filled.clues) {
    if (clue.rule == &rules::clued_digit) solution.clued_digit = clue.value();
  }
  for (const Cell cell : filled.layout.cells()) {
    if (solution.at(cell.row, cell.column) == blank)
      refuse("{} is blank or has several digits, but a solution must be filled", name_of(cell));
  }
  return solution;
}

}  // namespace nobodyhome
