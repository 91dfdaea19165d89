#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

template <class Rises>
bool thermo_holds(const Board& board, const Clue& clue) {
  return all_steps(board.values(clue.cells), Rises());
}

template <int gap>
void state_thermo(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  for (std::size_t i = 1; i < line.size(); ++i) scope.require(rises(line[i - 1], line[i], gap));
}

void state_greater_than(Scope& scope, const Clue& clue) {
  for (std::size_t i = 1; i < clue.cells.size(); ++i)
    scope.require(rises(scope.value(clue.cells[i]), scope.value(clue.cells[i - 1])));
}

}  // namespace

constinit const Rule rules::thermo{
    .name = "thermo",
    .shape = Shape::line,
    .spelling = {.aliases = "thermometer",
                 .example = "r4c1 r4c2 r4c3",
                 .fpuzzles = {"thermometer"}},
    .words = {.meaning = "Digits rise along a thermometer from its bulb.",
              .noun = "thermometer",
              .technique = "thermometer bounds"},
    .look = {Look::Style::thermometer, "#CFCFCF"},
    .check = {.holds = thermo_holds<std::less<>>},
    .state = state_thermo<1>,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

constinit const Rule rules::slow_thermo{
    .name = "slow-thermo",
    .shape = Shape::line,
    .form = {.is_the_same_on_a_loop = true},
    .spelling = {.aliases = "slow-thermometer",
                 .example = "r4c4 r4c5 r4c6",
                 .fpuzzles = {"slowthermometer", FpuzzlesKey::Form::entries, "Slow Thermometer"}},
    .words = {.meaning = "Digits rise or stay the same along a hollow thermometer from its bulb.",
              .noun = "slow thermometer",
              .technique = "thermometer bounds"},
    .look = {Look::Style::hollow_thermometer, "#B4B4B4"},
    .check = {.holds = thermo_holds<std::less_equal<>>},
    .state = state_thermo<0>,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

constinit const Rule rules::greater_than{
    .name = "greater-than",
    .shape = Shape::line,
    .spelling = {.aliases = "inequality", .example = "r1c1 r1c2"},
    .words = {.meaning = "An inequality sign between two cells opens towards the larger digit.",
              .noun = "inequality"},
    .look = {Look::Style::inequality, "#000000"},
    .check = {.holds = thermo_holds<std::greater<>>},
    .state = state_greater_than,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

}  // namespace nobodyhome
