#include <array>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

int band_of(int digit, Range digits) {
  const int outer = digits.count() / 3 + (digits.count() % 3 == 2 ? 1 : 0);
  if (digit < digits.least + outer) return 0;
  return digit > digits.most - outer ? 2 : 1;
}

int residue_of(int value, Range /*digits*/) { return (value % 3 + 3) % 3; }

template <int (*class_of)(int, Range)>
bool classes_alternate(const Board& board, const std::vector<int>& line) {
  std::vector<int> classes(line.size());
  std::ranges::transform(line, classes.begin(),
                         [&](int value) { return class_of(value, board.layout().digits()); });
  for (std::size_t i = 1; i < classes.size(); ++i) {
    if (classes[i] == classes[i - 1] || (i >= 2 && classes[i] == classes[i - 2])) return false;
  }
  return true;
}

bool entropic_holds(const Board& board, const Clue& clue) {
  return classes_alternate<band_of>(board, board.digits(clue.cells));
}
bool modular_holds(const Board& board, const Clue& clue) {
  return classes_alternate<residue_of>(board, board.values(clue.cells));
}

// The first few cells are of different classes, which then repeat in turn.
template <class ClassOf>
void require_classes_in_turn(Model& model, const Vars& line, int number, ClassOf class_of) {
  Vars classes;
  for (const Var var : line) classes.push_back(mapped(model, var, {0, number - 1}, class_of));
  for (int i = number; i < std::ssize(classes); ++i)
    model.require(equal(classes[i], classes[i % number]));
  classes.resize(std::min<std::size_t>(classes.size(), number));
  model.require(AllDifferent{classes});
}

void state_entropic(Scope& scope, const Clue& clue) {
  const Range digits = scope.layout().digits();
  const int third = (digits.count() + 1) / 3;
  require_classes_in_turn(scope.model(), scope.digits(clue.cells), 3, [=](int digit) {
    return (digit - digits.least >= third ? 1 : 0) + (digits.most - digit < third ? 1 : 0);
  });
}

void state_modular(Scope& scope, const Clue& clue) {
  require_classes_in_turn(scope.model(), scope.values(clue.cells), 3,
                          [](int value) { return value < 0 ? 2 - (-value - 1) % 3 : value % 3; });
}

std::string_view lacks_three_digits(const Layout& layout) {
  return layout.digits().count() < 3 ? "at least three digits" : "";
}

template <int (*class_of)(int, Range)>
std::string three_lists(const Layout& layout) {
  std::map<int, std::vector<std::string>> members;
  for (Digit digit = layout.digits().least; digit <= layout.digits().most; ++digit)
    members[class_of(digit, layout.digits())].push_back(std::to_string(digit));
  std::vector<std::string> lists;
  lists.reserve(members.size());
  for (const auto& [kind, digits] : members)
    lists.push_back("one of (" + joined(digits, ", ") + ")");
  return listed(lists, "and");
}

template <const Rule& rule, int (*class_of)(int, Range)>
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
    .example = "r9c1 r9c2 r9c3",
    .says = entropic_says,
    .shape = Shape::line,
    .look = {Look::Style::line, "#FFC6A3"},
    .fpuzzles = {"entropicline", FpuzzlesKey::Form::entries, "Entropic Line"},
    .lacks = lacks_three_digits,
    .would_wrap = true,
    .holds = entropic_holds,
    .state = state_entropic,
};

constinit const Rule rules::modular{
    .name = "modular",
    .aliases = "modular-line",
    .meaning =
        "Any three cells in a row on a teal line hold three different remainders after division by "
        "3.",
    .example = "r9c4 r9c5 r9c6",
    .says = modular_says,
    .shape = Shape::line,
    .look = {Look::Style::line, "#4CC4B4"},
    .fpuzzles = {"modularline", FpuzzlesKey::Form::entries, "Modular Line"},
    .lacks = lacks_three_digits,
    .would_wrap = true,
    .holds = modular_holds,
    .state = state_modular,
};

}  // namespace nobodyhome
