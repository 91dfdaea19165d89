#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

template <int remainder>
bool parity_holds(const Board& board, const Clue& clue) {
  return std::abs(board.value(clue.cell())) % 2 == remainder;
}

template <int last_bit>
void state_parity(Scope& scope, const Clue& clue) {
  scope.require(
      passes(scope.value(clue.cell()), [](int value) { return (value & 1) == last_bit; }));
}

std::string odd_says(const Puzzle& puzzle) {
  return has_style(puzzle, Look::Style::thermometer) ? std::string(rules::odd.meaning)
                                                     : "A solid grey circle holds an odd digit.";
}

}  // namespace

constinit const Rule rules::odd{
    .name = "odd",
    .meaning = "A solid grey circle that is not a bulb holds an odd digit.",
    .example = "r1c3",
    .says = odd_says,
    .shape = Shape::cell,
    .look = {Look::Style::disc, "#CFCFCF"},
    .fpuzzles = {"odd"},
    .holds = parity_holds<1>,
    .state = state_parity<1>,
};

constinit const Rule rules::even{
    .name = "even",
    .meaning = "A grey square holds an even digit.",
    .example = "r1c4",
    .shape = Shape::cell,
    .look = {Look::Style::block, "#CFCFCF"},
    .fpuzzles = {"even"},
    .holds = parity_holds<0>,
    .state = state_parity<0>,
};

}  // namespace nobodyhome
