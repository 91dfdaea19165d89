#include "encoder/formats/goals.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/slots.hpp"

namespace nobodyhome {
namespace {

Cell goal_cell(std::string_view name, const Layout& layout) {
  std::optional<Cell> cell = parse_cell(name);
  if (!cell) cell = parse_extra_cell(name);
  if (!cell || !layout.has(*cell))
    refuse(Code::bad_cell, "{} is not a cell of this grid", in_quotes(name));
  return *cell;
}

int place_in_unknown(const Unknown& unknown, const Cells& cells, const Layout& layout) {
  const std::size_t wanted =
      unknown.site == Unknown::Site::once ? 0 : (unknown.site == Unknown::Site::edge ? 2 : 1);
  constexpr std::array examples{"", "[r1c1]", "[r1c1 r1c2]"};
  if (cells.size() != wanted || std::ranges::any_of(cells, &Cell::is_extra) ||
      (unknown.site == Unknown::Site::extra_cells && unknown.count != std::ssize(layout.cells())))
    refuse(Code::bad_cell, "{0} is written as in {0}{1}=1", printable(unknown.name),
           examples.at(wanted));
  if (wanted < 2) return cells.empty() ? 0 : layout.index(cells.front());
  const auto edges = layout.dominoes();
  const auto edge = std::ranges::find_if(edges, [&](const auto& one) {
    const auto [a, b] = one;
    return distinct({a, b}) == distinct(cells);
  });
  if (edge == edges.end()) refuse(Code::bad_cell, "{} do not share an edge", names_of(cells));
  return static_cast<int>(edge - edges.begin());
}

int slot_called(std::string_view subject, const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  const std::vector<std::string> words = words_of(subject, "[],");
  if (words.empty()) refuse(Code::bad_cell, "a cell or an unknown must come before the =");
  const std::vector<Unknown> unknowns = unknowns_of(puzzle);
  const auto unknown = std::ranges::find_if(unknowns, [&](const Unknown& one) {
    return !one.is_helper && compact(one.name) == compact(words.front());
  });
  if (unknown == unknowns.end()) {
    if (words.size() > 1 || !std::ranges::any_of(words.front(), is_ascii_digit))
      refuse(Code::bad_cell, "the puzzle has no cell or unknown called {}",
             in_quotes(words.front()));
    return layout.slot(goal_cell(words.front(), layout));
  }
  Cells cells;
  for (const std::string& name : std::span(words).subspan(1))
    cells.push_back(goal_cell(name, layout));
  return unknown->slot + place_in_unknown(*unknown, cells, layout);
}

}  // namespace

Goal read_goal(std::string_view text, const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  const std::string plain = replaced(replaced(std::string(text), "≠", "!="), "==", "=");
  const std::size_t sign = plain.find('=');
  if (sign == npos)
    refuse(Code::bad_value, "{} has no =, as in r3c3=5, r2c2=6,7,8,9, r2c2!=4 or shaded[r5c4]=1",
           in_quotes(text));
  const bool is_negated = sign > 0 && plain[sign - 1] == '!';
  Goal goal{slot_called(std::string_view(plain).substr(0, sign - (is_negated ? 1 : 0)), puzzle),
            {}};
  const Unknown unknown = goal.slot < std::ssize(layout.cells())
                              ? Unknown{.name = "", .values = layout.digits()}
                              : unknown_at(layout, goal.slot);
  std::vector<int> named;
  for (const std::string_view item : split_at(std::string_view(plain).substr(sign + 1), ",")) {
    const auto word = std::ranges::find(unknown.value_words, compact(item), compact);
    if (word != unknown.value_words.end()) {
      named.push_back(unknown.values.least + static_cast<int>(word - unknown.value_words.begin()));
      continue;
    }
    for (const std::string& number : words_of(item)) {
      const std::optional<int> value = parse_number(number);
      if (!value || *value < unknown.values.least + unknown.shift ||
          *value > unknown.values.most + unknown.shift)
        refuse(Code::bad_value, "{} is not a number from {} to {}", in_quotes(number),
               unknown.values.least + unknown.shift, unknown.values.most + unknown.shift);
      named.push_back(*value - unknown.shift);
    }
  }
  if (named.empty()) refuse(Code::bad_value, "{} has no value after its =", in_quotes(text));
  for (int value = unknown.values.least; value <= unknown.values.most; ++value) {
    if ((std::ranges::count(named, value) > 0) != is_negated) goal.values.push_back(value);
  }
  return goal;
}

std::vector<Goal> take_marks(std::string& state, const Puzzle& puzzle) {
  std::vector<Goal> marks;
  std::string rest;
  for (std::string_view text = state; !text.empty();) {
    const std::string_view line = take_line(text);
    const std::string_view said = trimmed(line.substr(0, line.find('#')));
    const bool is_a_mark = !said.empty() && is_ascii_letter(said.front()) &&
                           said.find(':') == npos &&
                           (said.find('=') != npos || said.find("≠") != npos);
    if (is_a_mark) marks.push_back(read_goal(said, puzzle));
    (rest += is_a_mark ? "" : line) += '\n';
  }
  if (!marks.empty()) state = std::move(rest);
  return marks;
}

}  // namespace nobodyhome
