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
    if (rule.shape == Shape::whole_grid || rule.is(Written::Role::requirement)) continue;
    if (&rule == &rules::given && !clue.cell().is_extra() &&
        in_grid.at(clue.cell().row, clue.cell().column) == clue.value())
      continue;
    // A second clue on one place gets a line of its own.
    if ((&rule == &rules::mark || &rule == &rules::numbered_room) && !clue.muted &&
        rooms.emplace(clue.origin.front(), clue.values.empty() ? "?" : std::to_string(clue.value()))
            .second) {
      continue;
    }
    text += clue_line(clue) + '\n';
  }
  return room_lines(puzzle.layout.grid_size(), rooms) + text;
}

std::string unknown_in_words(const Unknown& unknown, const Solution& solution, bool in_rows) {
  const auto values = std::span(solution.unknowns).subspan(unknown.first, unknown.count);
  std::size_t width = 0;
  for (const int value : in_rows&& unknown.columns > 0 ? values : values.first(0))
    width = std::max(width, std::to_string(value + unknown.shift).size());
  std::string text = unknown.name + " =";
  const std::string between = in_rows ? " /\n" + std::string(text.size(), ' ') : " /";
  for (int i = 0; i < unknown.count; ++i)
    text += fmt::format("{} {:>{}}",
                        i > 0 && unknown.columns > 0 && i % unknown.columns == 0 ? between : "",
                        values[i] + unknown.shift, width);
  return text;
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
          (puzzle.script ? puzzle.script->text_for(puzzle) : "") + clue_lines(puzzle);
  if (!puzzle.embedded_solution.empty()) {
    text += key_line("solution",
                     digits_in_a_line(puzzle.embedded_solution, puzzle.layout.digits().most));
  }
  return text + write_grid(puzzle.layout, givens_of(puzzle).digits);
}

bool state_the_same(const Puzzle& a, const Puzzle& b) {
  const auto script_of = [](const Puzzle& puzzle) {
    return puzzle.script ? puzzle.script->text_for(puzzle) : "";
  };
  const auto are_alike = [](const Clue& one, const Clue& other) {
    const Written* written = one.rule->written;
    if (one == other || one.rule->name != other.rule->name ||
        (written == nullptr) != (other.rule->written == nullptr))
      return one == other;
    if (written == nullptr) return !one.children.empty() && describe(one) == describe(other);
    return written->text == other.rule->written->text &&
           std::tie(one.origin, one.cells, one.values) ==
               std::tie(other.origin, other.cells, other.values);
  };
  return a.layout == b.layout && script_of(a) == script_of(b) &&
         std::ranges::equal(a.clues, b.clues, are_alike);
}

std::string write_solution(const Layout& layout, const Solution& solution) {
  const std::string clued = solution.clued_digit ? key_line(rules::clued_digit.name,
                                                            std::to_string(*solution.clued_digit))
                                                 : "";
  return clued + write_grid(layout, solution.digits) + write_unknowns(layout, solution, true);
}

std::string solution_in_a_line(const Layout& layout, const Solution& solution) {
  std::string line = digits_in_a_line(solution.digits, layout.digits().most);
  if (solution.clued_digit) line += fmt::format(" clued digit {}", *solution.clued_digit);
  for (const std::string& unknown : unknown_lines(layout, solution)) line += "; " + unknown;
  return line;
}

std::vector<std::string> unknown_lines(const Layout& layout, const Solution& solution) {
  std::vector<std::string> lines;
  for (const Unknown& unknown : layout.unknowns()) {
    if (!unknown.is_helper) lines.push_back(unknown_in_words(unknown, solution, false));
  }
  return lines;
}

std::string write_unknowns(const Layout& layout, const Solution& solution, bool with_helpers) {
  std::string text;
  for (const Unknown& unknown : layout.unknowns()) {
    if (with_helpers || !unknown.is_helper)
      text += unknown_in_words(unknown, solution, true) + '\n';
  }
  return text;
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
