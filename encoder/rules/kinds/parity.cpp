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
  return has_style(puzzle, Look::Style::thermometer) ? std::string(rules::odd.words.meaning)
                                                     : "A solid grey circle holds an odd digit.";
}

}  // namespace

constinit const Rule rules::odd{
    .name = "odd",
    .shape = Shape::cell,
    .spelling = {.example = "r1c3", .fpuzzles = {"odd"}},
    .words = {.meaning = "A solid grey circle that is not a bulb holds an odd digit.",
              .says = odd_says},
    .look = {Look::Style::disc, "#CFCFCF", "", "grey"},
    .check = {.holds = parity_holds<1>},
    .state = state_parity<1>,
};

constinit const Rule rules::even{
    .name = "even",
    .shape = Shape::cell,
    .spelling = {.example = "r1c4", .fpuzzles = {"even"}},
    .words = {.meaning = "A grey square holds an even digit."},
    .look = {Look::Style::block, "#CFCFCF", "", "grey"},
    .check = {.holds = parity_holds<0>},
    .state = state_parity<0>,
};

}  // namespace nobodyhome
