#include <array>

#include "encoder/cnf/cardinality.hpp"
#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/encoder.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

int band_of(Digit digit, int size) {
  const int outer = size / 3 + (size % 3 == 2 ? 1 : 0);
  if (digit <= outer) return 0;
  return digit > size - outer ? 2 : 1;
}

int residue_of(Digit digit, int /*size*/) { return digit % 3; }

template <int (*class_of)(Digit, int size)>
bool classes_alternate(const Board& board, const Clue& clue) {
  std::vector<int> classes;
  for (const Cell cell : clue.cells) classes.push_back(class_of(board[cell], board.size()));
  for (std::size_t i = 1; i < classes.size(); ++i) {
    if (classes[i] == classes[i - 1] || (i >= 2 && classes[i] == classes[i - 2])) return false;
  }
  return true;
}

struct DigitClass {
  Digit first;
  Digit last;
  int stride;
};
using DigitClasses = std::array<DigitClass, 3>;

void encode_classes(Encoder& encoder, const Cells& line, const DigitClasses& classes) {
  Cnf& cnf = encoder.cnf();
  const std::size_t period = std::min(line.size(), classes.size());
  // The class repeats every third cell, so the first three cells' literals serve the whole line.
  std::vector<Literals> classes_at(period);
  for (const DigitClass& digits : classes) {
    Literals places;
    for (std::size_t i = 0; i < line.size(); ++i) {
      Literals members;
      for (Digit digit = digits.first; digit <= digits.last; digit += digits.stride) {
        members.push_back(encoder.holds(line[i], digit));
      }
      if (i < period) {
        places.push_back(cnf.new_variable());
        classes_at[i].push_back(places.back());
      }
      for (const Literal member : members) cnf.add({~member, places[i % period]});
      members.push_back(~places[i % period]);
      cnf.add(members);
    }
    at_most_one(cnf, places);
    if (period == classes.size()) cnf.add(places);
  }
  for (const Literals& choices : classes_at) exactly_one(cnf, choices);
}

void encode_entropic(Encoder& encoder, const Clue& clue) {
  const int size = encoder.size();
  const int third = (size + 1) / 3;
  encode_classes(encoder, clue.cells,
                 {{{1, third, 1}, {third + 1, size - third, 1}, {size - third + 1, size, 1}}});
}

void encode_modular(Encoder& encoder, const Clue& clue) {
  const int size = encoder.size();
  encode_classes(encoder, clue.cells, {{{1, size, 3}, {2, size, 3}, {3, size, 3}}});
}

template <int (*class_of)(Digit, int size)>
std::string three_lists(const Layout& layout) {
  std::map<int, std::vector<std::string>> members;
  for (Digit digit = 1; digit <= layout.size(); ++digit)
    members[class_of(digit, layout.size())].push_back(std::to_string(digit));
  std::vector<std::string> lists;
  lists.reserve(members.size());
  for (const auto& [kind, digits] : members)
    lists.push_back("one of (" + joined(digits, ", ") + ")");
  return listed(lists, "and");
}

template <const Rule& rule, int (*class_of)(Digit, int size)>
std::string classes_say(const Puzzle& puzzle, std::string_view colour) {
  const bool any_short =
      any_clue(puzzle, rule, [](const Clue& clue) { return clue.cells.size() == 2; });
  return fmt::format("Any three cells in a row along a {} line hold {}.{}", colour,
                     three_lists<class_of>(puzzle.layout),
                     any_short ? " A line of two cells has digits from two of these groups." : "");
}

std::string entropic_says(const Puzzle& puzzle) {
  return classes_say<rules::entropic, band_of>(puzzle, "peach");
}
std::string modular_says(const Puzzle& puzzle) {
  return classes_say<rules::modular, residue_of>(puzzle, "teal");
}

}  // namespace

constinit const Rule rules::entropic{
    .name = "entropic",
    .aliases = "entropic-line entropy",
    .meaning = "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
    .says = entropic_says,
    .shape = Shape::line,
    .look = {Look::Style::line, "#FFC6A3"},
    .fpuzzles = {"entropicline", FpuzzlesKey::Form::entries, "Entropic Line"},
    .holds = classes_alternate<band_of>,
    .encode = encode_entropic,
};

constinit const Rule rules::modular{
    .name = "modular",
    .aliases = "modular-line",
    .meaning =
        "Any three cells in a row on a teal line hold three different remainders after division by "
        "3.",
    .says = modular_says,
    .shape = Shape::line,
    .look = {Look::Style::line, "#4CC4B4"},
    .fpuzzles = {"modularline", FpuzzlesKey::Form::entries, "Modular Line"},
    .holds = classes_alternate<residue_of>,
    .encode = encode_modular,
};

}  // namespace nobodyhome
