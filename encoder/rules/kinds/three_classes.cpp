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

int three(const Layout& /*layout*/) { return 3; }

// Whether cells fewer than `distance` places apart are all of different classes.
template <class SameClass>
bool classes_alternate(const std::vector<int>& line, int distance, SameClass same_class) {
  for (int i = 0; i < std::ssize(line); ++i) {
    for (int j = std::max(i - distance + 1, 0); j < i; ++j) {
      if (same_class(line[i], line[j])) return false;
    }
  }
  return true;
}

bool entropic_holds(const Board& board, const Clue& clue) {
  const Range digits = board.layout().digits();
  return classes_alternate(board.digits(clue.cells), 3,
                           [&](int a, int b) { return band_of(a, digits) == band_of(b, digits); });
}

bool modular_holds(const Board& board, const Clue& clue) {
  const int modulus = value_or_usual(board.layout(), clue);
  return classes_alternate(board.values(clue.cells), modulus,
                           [&](int a, int b) { return (a - b) % modulus == 0; });
}

bool group_line_holds(const Board& board, const Clue& clue) {
  const std::vector<std::set<Digit>> groups = groups_of(clue);
  const auto in_one_group = [&](int a, int b) {
    return std::ranges::any_of(groups, [&](const std::set<Digit>& group) {
      return group.contains(a) && group.contains(b);
    });
  };
  const std::vector<Digit> digits = board.digits(clue.cells);
  return std::ranges::all_of(digits, [&](Digit digit) { return in_one_group(digit, digit); }) &&
         classes_alternate(digits, static_cast<int>(groups.size()), in_one_group);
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
  const int modulus = value_or_usual(scope.layout(), clue);
  require_classes_in_turn(scope.model(), scope.values(clue.cells), modulus,
                          [modulus](int value) { return (value % modulus + modulus) % modulus; });
}

void state_group_line(Scope& scope, const Clue& clue) {
  std::map<Digit, int> group_of;
  int groups = 1;
  for (const int value : clue.values) {
    if (value == next_group) ++groups;
    if (value != next_group) group_of[value] = groups - 1;
  }
  for (const Cell cell : clue.cells)
    scope.require(
        passes(scope.digit(cell), [group_of](int digit) { return group_of.contains(digit); }));
  require_classes_in_turn(scope.model(), scope.digits(clue.cells), groups, [group_of](int digit) {
    return group_of.contains(digit) ? group_of.at(digit) : 0;
  });
}

void require_a_modulus(const Layout& /*layout*/, Clue& clue) {
  if (clue.values == std::vector{0}) refuse(Code::bad_value, "nothing can be divided by 0");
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
  if (!values_in(puzzle, rules::modular).empty() || puzzle.layout.digits().count() < 3)
    return std::string(rules::modular.words.meaning);
  return classes_say<rules::modular, residue_of>(puzzle, "teal");
}

}  // namespace

constinit const Rule rules::entropic{
    .name = "entropic",
    .shape = Shape::line,
    .spelling = {.aliases = "entropic-line entropy",
                 .example = "r9c1 r9c2 r9c3",
                 .fpuzzles = {"entropicline", FpuzzlesKey::Form::entries, "Entropic Line"}},
    .words = {.meaning =
                  "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
              .says = entropic_says},
    .look = {Look::Style::line, "#FFC6A3", "", "peach"},
    .needs = {.lacks = lacks_three_digits},
    .check = {.holds = entropic_holds},
    .state = state_entropic,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

constinit const Rule rules::modular{
    .name = "modular",
    .shape = Shape::line,
    .values = Values::other_number,
    .form = {.usual_value = three, .prepare = require_a_modulus},
    .spelling = {.aliases = "modular-line",
                 .example = "r9c4 r9c5 r9c6",
                 .fpuzzles = {"modularline", FpuzzlesKey::Form::entries, "Modular Line"}},
    .words = {.meaning = "Any M cells in a row on a teal line leave different remainders after "
                         "division by M, which "
                         "is the line's number or else 3.",
              .says = modular_says},
    .look = {Look::Style::line, "#4CC4B4", "", "teal"},
    .check = {.holds = modular_holds},
    .state = state_modular,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

constinit const Rule rules::group_line{
    .name = "group-line",
    .shape = Shape::line,
    .values = Values::digit_groups,
    .spelling = {.example = "r1c1 r1c2 r1c3 = 1 3 5 7 9 / 2 4 6 8"},
    .words = {.meaning = "A brown line has groups of digits written on it. Any run of as many "
                         "cells as there are "
                         "groups holds a digit of each group."},
    .look = {Look::Style::line, "#C49A6C", "", "brown"},
    .check = {.holds = group_line_holds},
    .state = state_group_line,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

}  // namespace nobodyhome
