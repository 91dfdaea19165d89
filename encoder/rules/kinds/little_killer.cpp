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
    .shape = Shape::diagonal,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.aliases = "little-killer-sum",
                 .example = "r0c6 -> r1c7 = 14",
                 .fpuzzles = {"littlekillersum"}},
    .words = {.meaning =
                  "A number with a small arrow is the sum of the diagonal that it points along."},
    .look = {Look::Style::arrow_outside, "#000000"},
    .check = {.holds = little_killer_holds},
    .state = state_little_killer,
};

}  // namespace nobodyhome
