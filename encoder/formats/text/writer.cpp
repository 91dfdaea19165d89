#include <fmt/format.h>

#include <map>

#include "encoder/base/json_input.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/doubts.hpp"
#include "encoder/formats/text/clue_lines.hpp"
#include "encoder/formats/text/player_lines.hpp"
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

// In a typed grid a 0 would be a blank, so a cell that is given as empty gets a line of its own.
Solution givens_in_grid(const Puzzle& puzzle) {
  Solution grid = givens_of(puzzle);
  if (puzzle.layout.has_empty_cells()) std::ranges::replace(grid.digits, 0, blank);
  return grid;
}

// A muted clue of a document's puzzle is one that asks for its value.
std::string clue_lines(const Puzzle& puzzle) {
  const Solution in_grid = givens_in_grid(puzzle);
  std::map<Cell, std::string> rooms;
  std::string text;
  for (const Clue& clue : puzzle.clues) {
    const Rule& rule = *clue.rule;
    if (rule.shape == Shape::whole_grid || rule.is(StatementRole::requirement)) continue;
    if (&rule == &rules::given && !clue.cell().is_extra() && !clue.muted &&
        digit_in(in_grid, puzzle.layout, clue.cell()) == clue.value())
      continue;
    // A second clue on one place gets a line of its own.
    if ((&rule == &rules::mark || &rule == &rules::numbered_room) && !clue.muted &&
        puzzle.layout.is_one_grid() &&
        rooms.emplace(clue.origin.front(), clue.values.empty() ? "?" : std::to_string(clue.value()))
            .second) {
      continue;
    }
    text += clue_line(clue, clue.muted) + '\n';
  }
  return room_lines(puzzle.layout.grid_size(), rooms) + text;
}

std::string unknown_in_words(const Layout& layout, const Unknown& unknown, const Solution& solution,
                             bool in_rows) {
  std::vector<std::string> words;
  for (const int value : std::span(solution.unknowns).subspan(unknown.first, unknown.count))
    words.push_back(std::to_string(value + unknown.shift));
  if (unknown.site == Unknown::Site::cell) words = layout.with_holes(words, ".");
  const std::size_t width =
      in_rows && unknown.columns > 0 ? std::ranges::max(words, {}, &std::string::size).size() : 0;
  std::string text = unknown.name + " =";
  const std::string between = in_rows ? " /\n" + std::string(text.size(), ' ') : " /";
  for (int i = 0; i < std::ssize(words); ++i)
    text += fmt::format("{} {:>{}}",
                        i > 0 && unknown.columns > 0 && i % unknown.columns == 0 ? between : "",
                        words[i], width);
  return text;
}

// Holes are left as space. Where walls line up right across the grid, the cells stand apart.
std::string write_grid_with_subgrids(const Layout& layout, const std::vector<Digit>& digits) {
  const auto is_all_wall = [&](const Block& line, Step step) {
    return std::ranges::all_of(line.cells(), [&](Cell cell) {
      const auto is_in_a_house = [&](Cell one) {
        return layout.contains(one) && layout.region_of(one);
      };
      return layout.has_wall_between(cell, cell + step) ||
             (!is_in_a_house(cell) && !is_in_a_house(cell + step));
    });
  };
  std::string text;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::string line;
    for (int column = 1; column <= layout.columns(); ++column) {
      const Cell cell{row, column};
      std::string word = layout.contains(cell) ? "." : "";
      if (layout.contains(cell) && digits[layout.index(cell)] != blank)
        word = std::to_string(digits[layout.index(cell)]);
      line += fmt::format("{:>{}}{}", word, layout.digits().most > 9 ? 2 : 1,
                          is_all_wall({{1, column}, {layout.rows(), column}}, {0, 1}) ? "  " : " ");
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    if (row < layout.rows() && is_all_wall({{row, 1}, {row, layout.columns()}}, {1, 0}))
      text += '\n';
  }
  return text;
}

template <class Sort>
bool have_the_same(const Document& a, const Document& b, auto are_alike) {
  return std::ranges::equal(a.all<Sort>(), b.all<Sort>(),
                            [&](const Sort* x, const Sort* y) { return are_alike(*x, *y); });
}

}  // namespace

std::string write_grid(const Layout& layout, const std::vector<Digit>& digits) {
  if (!layout.is_one_grid()) return write_grid_with_subgrids(layout, digits);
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

std::string write_text(const Document& document, language::Definitions which) {
  const Puzzle puzzle = document.puzzle();
  std::string text = prose_line("title", document.title()) +
                     prose_line("author", document.author()) +
                     prose_line("ruleset", document.ruleset());
  // The text of an f-puzzles or SudokuMaker puzzle stays as releases wrote it.
  const bool keeps_what_is_explained = document.is_guessed || document.format == Format::text ||
                                       document.format == Format::sudokupad;
  if (keeps_what_is_explained && !document.explained().empty()) {
    Explained all;
    for (const Explained* part : document.all<Explained>())
      all.rules.insert(all.rules.end(), part->rules.begin(), part->rules.end());
    text += player_line({all}) + '\n';
  }
  text +=
      prose_line("rules-text", document.rules_text()) + prose_line("message", document.message());
  for (const std::string& caveat : all_caveats(document)) text += prose_line("caveat", caveat);
  text += key_line("rules", joined(grid_rule_names(puzzle), ", ")) + shape_lines(puzzle.layout) +
          (puzzle.script ? puzzle.script->text_for(puzzle, which) : "") + clue_lines(puzzle) +
          player_lines(document);
  if (const std::vector<Digit> solution = document.solution(); !solution.empty())
    text += key_line("solution", digits_in_a_line(solution, puzzle.layout.digits().most));
  return text + write_grid(puzzle.layout, givens_in_grid(puzzle).digits);
}

bool say_the_same(const Document& a, const Document& b) {
  const auto words_in = [](const Document& one) {
    return std::tuple(one.title(), one.author(), one.ruleset(), one.rules_text(), one.message(),
                      all_caveats(one), one.solution(), player_lines(one));
  };
  const auto keep_the_same = [](const Drawing& x, const Drawing& y) {
    return x.foreign == y.foreign;
  };
  return state_the_same(a.puzzle(), b.puzzle()) && words_in(a) == words_in(b) &&
         have_the_same<Drawing>(a, b, keep_the_same) &&
         have_the_same<Foreign>(a, b, std::equal_to<>());
}

bool state_the_same(const Puzzle& a, const Puzzle& b) {
  const auto script_of = [](const Puzzle& puzzle) {
    return puzzle.script ? puzzle.script->text_for(puzzle) : "";
  };
  const auto are_alike = [](const Clue& one, const Clue& other) {
    const Statement* statement = one.rule->statement;
    if (one == other || one.rule->name != other.rule->name ||
        (statement == nullptr) != (other.rule->statement == nullptr))
      return one == other;
    if (statement == nullptr) return !one.children.empty() && describe(one) == describe(other);
    return statement->text == other.rule->statement->text &&
           std::tie(one.origin, one.cells, one.values, one.code) ==
               std::tie(other.origin, other.cells, other.values, other.code);
  };
  return a.layout == b.layout && script_of(a) == script_of(b) &&
         std::ranges::equal(a.clues, b.clues, are_alike);
}

std::string write_solution(const Layout& layout, const Solution& solution) {
  const std::string clued = solution.clued_digit ? key_line(rules::clued_digit.name,
                                                            std::to_string(*solution.clued_digit))
                                                 : "";
  std::string text = clued + write_grid(layout, solution.digits);
  for (const Unknown& unknown : layout.unknowns()) text += write_unknown(layout, unknown, solution);
  return text;
}

std::string solution_code(const Layout& layout, const Solution& solution) {
  const std::size_t size = solution.size;
  return digits_in_a_line(
      std::span(solution.digits).subspan((solution.clued_digit.value() - 1) * size, size),
      layout.digits().most);
}

std::string solution_in_a_line(const Layout& layout, const Solution& solution) {
  std::string line = digits_in_a_line(solution.digits, layout.digits().most);
  if (solution.clued_digit) line += fmt::format(" clued digit {}", *solution.clued_digit);
  for (const std::string& unknown : unknown_lines(layout, solution)) line += "; " + unknown;
  return line;
}

std::string unknown_line(const Layout& layout, const Unknown& unknown, const Solution& solution) {
  return unknown_in_words(layout, unknown, solution, false);
}

std::vector<std::string> unknown_lines(const Layout& layout, const Solution& solution) {
  std::vector<std::string> lines;
  for (const Unknown& unknown : layout.unknowns()) {
    if (!unknown.is_helper) lines.push_back(unknown_line(layout, unknown, solution));
  }
  return lines;
}

std::string write_unknown(const Layout& layout, const Unknown& unknown, const Solution& solution) {
  return unknown_in_words(layout, unknown, solution, true) + '\n';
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
