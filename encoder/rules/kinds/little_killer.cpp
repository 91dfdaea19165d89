#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool little_killer_holds(const Board& board, const Clue& clue) {
  return board.sum(clue.cells) == clue.value();
}

void encode_little_killer(Encoder& encoder, const Clue& clue) {
  sum_to(encoder, clue.cells, clue.value());
}

}  // namespace

constinit const Rule rules::little_killer{
    .name = "little-killer",
    .aliases = "little-killer-sum",
    .meaning = "A number with a small arrow is the sum of the diagonal that it points along.",
    .shape = Shape::diagonal,
    .values = Values::number,
    .look = {Look::Style::arrow_outside, "#000000"},
    .fpuzzles = {"littlekillersum"},
    .holds = little_killer_holds,
    .encode = encode_little_killer,
};

}  // namespace nobodyhome
