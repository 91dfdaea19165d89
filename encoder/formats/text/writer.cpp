#include <fmt/format.h>

#include <map>

#include "encoder/base/json_input.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/doubts.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/shape_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

std::string key_line(std::string_view key, std::string_view value) {
  return fmt::format("{}: {}\n", key, value);
}

std::string prose_line(std::string_view key, const std::string& prose) {
  return prose.empty() ? "" : key_line(key, spell_prose(prose));
}

std::string room_lines(GridSize size, const std::map<Cell, std::string>& rooms) {
  std::string text;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    std::vector<std::string> fields;
    for (int number = 1; number <= length_of(size, sides[side]); ++number) {
      const auto room = rooms.find(pointer_at(size, sides[side], number).outside);
      fields.push_back(room == rooms.end() ? "." : room->second);
    }
    if (std::ranges::count(fields, ".") < std::ssize(fields))
      text += key_line(room_keys[side], joined(fields, " "));
  }
  return text;
}

std::string clue_lines(const Puzzle& puzzle) {
  const Solution in_grid = givens_of(puzzle);
  std::map<Cell, std::string> rooms;
  std::string text;
  for (const Clue& clue : puzzle.clues) {
    const Rule& rule = *clue.rule;
    if (rule.shape == Shape::whole_grid) continue;
    if (&rule == &rules::given && !clue.cell().is_extra() &&
        in_grid.at(clue.cell().row, clue.cell().column) == clue.value())
      continue;
    // A second clue on one place gets a line of its own.
    if ((&rule == &rules::mark || &rule == &rules::numbered_room) &&
        rooms.emplace(clue.origin.front(), clue.values.empty() ? "?" : std::to_string(clue.value()))
            .second) {
      continue;
    }
    text += clue_line(clue) + '\n';
  }
  return room_lines(puzzle.layout.grid_size(), rooms) + text;
}

}  // namespace

std::string write_grid(const Layout& layout, const std::vector<Digit>& digits) {
  GridSize boxes = layout.boxes().value_or(GridSize{layout.rows(), layout.columns()});
  if (boxes.rows == 1 || boxes.columns == 1) boxes = {layout.rows(), layout.columns()};

  std::string text;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::string line;
    for (const Cell cell : layout.row(row)) {
      const Digit digit = digits[layout.index(cell)];
      if (cell.column > 1) line += (cell.column - 1) % boxes.columns == 0 ? " | " : " ";
      line += fmt::format("{:>{}}", digit == blank ? "." : std::to_string(digit),
                          layout.digits().most > 9 ? 2 : 1);
    }
    text += line + '\n';
    if (row % boxes.rows != 0 || row == layout.rows()) continue;
    for (const char c : line) text += c == '|' ? '+' : '-';
    text += '\n';
  }
  return text;
}

std::string digits_in_a_line(std::span<const Digit> digits, int highest) {
  std::string line;
  for (const Digit digit : digits) {
    if (highest > 9 && !line.empty()) line += ' ';
    line += digit == blank ? "." : std::to_string(digit);
  }
  return line;
}

std::string write_text(const Puzzle& puzzle) {
  std::string text = prose_line("title", puzzle.title) + prose_line("author", puzzle.author) +
                     prose_line("ruleset", puzzle.ruleset);
  for (const std::string& caveat : all_caveats(puzzle)) text += prose_line("caveat", caveat);
  text += key_line("rules", joined(grid_rule_names(puzzle), ", ")) + shape_lines(puzzle.layout) +
          clue_lines(puzzle);
  if (!puzzle.embedded_solution.empty()) {
    text += key_line("solution",
                     digits_in_a_line(puzzle.embedded_solution, puzzle.layout.digits().most));
  }
  return text + write_grid(puzzle.layout, givens_of(puzzle).digits);
}

std::string write_solution(const Layout& layout, const Solution& solution) {
  const std::string clued = solution.clued_digit ? key_line(rules::clued_digit.name,
                                                            std::to_string(*solution.clued_digit))
                                                 : "";
  std::string text = clued + write_grid(layout, solution.digits);
  for (const std::string& line : unknown_lines(layout, solution)) text += line + '\n';
  return text;
}

std::string solution_in_a_line(const Layout& layout, const Solution& solution) {
  std::string line = digits_in_a_line(solution.digits, layout.digits().most);
  if (solution.clued_digit) line += fmt::format(" clued digit {}", *solution.clued_digit);
  for (const std::string& unknown : unknown_lines(layout, solution)) line += "; " + unknown;
  return line;
}

std::vector<std::string> unknown_lines(const Layout& layout, const Solution& solution) {
  std::vector<std::string> lines;
  auto value = solution.unknowns.begin();
  for (const ExtraCells& extra : layout.extra_groups()) {
    std::string& line = lines.emplace_back(name_of(extra.group) + " =");
    for (int i = 0; i < extra.count; ++i)
      line += fmt::format("{} {}", i > 0 && extra.columns > 0 && i % extra.columns == 0 ? " /" : "",
                          *value++);
  }
  return lines;
}

std::string spell_prose(const std::string& prose) {
  if (printable(prose) == prose && read_prose(prose) == prose) return prose;
  // JSON leaves some controls as they are, and `printable` spells those the same way.
  std::string spelt = printable(Json(prose).dump());
  // Only a space at an end gets here without a backslash.
  if (spelt.find('\\') == npos) spelt = Json(prose).dump(-1, ' ', true);
  if (spelt.find('\\') == npos) spelt.replace(spelt.find(' '), 1, "\\u0020");
  return spelt;
}

std::string read_prose(std::string_view value) {
  value = trimmed(value);
  if (value.starts_with('"') && value.find('\\') != npos) {
    const Json json = Json::parse(value, nullptr, false);
    if (json.is_string()) return json.get<std::string>();
  }
  return std::string(value);
}

}  // namespace nobodyhome
