#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool cage_holds(const Board& board, const Clue& clue) {
  return !board.repeats(clue.cells) &&
         (clue.values.empty() || board.sum(clue.cells) == clue.value());
}

void encode_cage(Encoder& encoder, const Clue& clue) {
  all_different(encoder, clue.cells);
  if (!clue.values.empty()) different_digits_sum_to(encoder, clue.cells, clue.value());
}

}  // namespace

constinit const Rule rules::cage{
    .name = "cage",
    .meaning = "Digits in a cage do not repeat, and sum to its number if it has one.",
    .shape = Shape::group,
    .values = Values::optional_total,
    .holds = cage_holds,
    .encode = encode_cage,
};

}  // namespace nobodyhome
