#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool little_killer_holds(const Board& board, const Clue& clue) {
  return board.sum(clue.cells) == clue.value();
}

void state_little_killer(Scope& scope, const Clue& clue) {
  scope.require(sum_is(scope.values(clue.cells), clue.value()));
}

}  // namespace

constinit const Rule rules::little_killer{
    .name = "little-killer",
    .aliases = "little-killer-sum",
    .meaning = "A number with a small arrow is the sum of the diagonal that it points along.",
    .example = "r0c6 -> r1c7 = 14",
    .shape = Shape::diagonal,
    .values = Values::number,
    .value_is_a_total = true,
    .look = {Look::Style::arrow_outside, "#000000"},
    .fpuzzles = {"littlekillersum"},
    .holds = little_killer_holds,
    .state = state_little_killer,
};

}  // namespace nobodyhome
