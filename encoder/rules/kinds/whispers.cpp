#include <cstdlib>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

int half_rounded_up(int size) { return (size + 1) / 2; }

bool whispers_hold(const Board& board, const Clue& clue) {
  return all_steps(board.digits(clue.cells),
                   [&](Digit a, Digit b) { return std::abs(a - b) >= clue.value(); });
}

void encode_whispers(Encoder& encoder, const Clue& clue) {
  const int gap = clue.value();
  for (std::size_t i = 1; i < clue.cells.size(); ++i) {
    relate(encoder, clue.cells[i - 1], clue.cells[i],
           [&](Digit a, Digit b) { return b >= a + gap || b <= a - gap; });
  }
}

}  // namespace

constinit const Rule rules::whispers{
    .name = "whispers",
    .meaning =
        "Neighbours on a green line differ by at least its number, or else by half the grid's "
        "size, rounded up.",
    .shape = Shape::line,
    .values = Values::number,
    .usual_value = half_rounded_up,
    .holds = whispers_hold,
    .encode = encode_whispers,
};

}  // namespace nobodyhome
