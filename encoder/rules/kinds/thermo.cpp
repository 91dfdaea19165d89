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
    .aliases = "thermometer",
    .meaning = "Digits rise along a thermometer from its bulb.",
    .example = "r4c1 r4c2 r4c3",
    .noun = "thermometer",
    .technique = "thermometer bounds",
    .shape = Shape::line,
    .look = {Look::Style::thermometer, "#CFCFCF"},
    .fpuzzles = {"thermometer"},
    .holds = thermo_holds<std::less<>>,
    .state = state_thermo<1>,
};

constinit const Rule rules::slow_thermo{
    .name = "slow-thermo",
    .aliases = "slow-thermometer",
    .meaning = "Digits never fall along a hollow thermometer from its bulb.",
    .example = "r4c4 r4c5 r4c6",
    .noun = "slow thermometer",
    .technique = "thermometer bounds",
    .shape = Shape::line,
    .look = {Look::Style::hollow_thermometer, "#B4B4B4"},
    .fpuzzles = {"slowthermometer", FpuzzlesKey::Form::entries, "Slow Thermometer"},
    .is_the_same_on_a_loop = true,
    .holds = thermo_holds<std::less_equal<>>,
    .state = state_thermo<0>,
};

constinit const Rule rules::greater_than{
    .name = "greater-than",
    .aliases = "inequality",
    .meaning = "An inequality sign between two cells opens towards the larger digit.",
    .example = "r1c1 r1c2",
    .noun = "inequality",
    .shape = Shape::line,
    .look = {Look::Style::inequality, "#000000"},
    .holds = thermo_holds<std::greater<>>,
    .state = state_greater_than,
};

}  // namespace nobodyhome
