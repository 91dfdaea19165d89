#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool has_clued_digit(const Puzzle& puzzle) { return puzzle.has(rules::hidden_digit); }

Digit digit_in_target(const Board& board, const Clue& clue) {
  return board[clue.cells[board[clue.cell()] - 1]];
}

bool mark_holds(const Board& board, const Clue& clue) {
  return !board.clued_digit() || board.clued_digit() == digit_in_target(board, clue);
}

void encode_mark(Encoder& encoder, const Clue& clue) {
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    const Cnf::Condition if_clued(encoder.cnf(), encoder.clued(digit));
    index_into(encoder, clue.cell(), clue.cells, digit);
  }
}

bool room_holds(const Board& board, const Clue& clue) {
  return digit_in_target(board, clue) == clue.value() && mark_holds(board, clue);
}

void encode_room(Encoder& encoder, const Clue& clue) {
  index_into(encoder, clue.cell(), clue.cells, clue.value());
  if (encoder.clues().has(rules::hidden_digit)) encoder.add({encoder.clued(clue.value())});
}

}  // namespace

constinit const Rule rules::mark{
    .name = "mark",
    .meaning =
        "A ? outside stands for the clued digit, in the X-th cell from there, X being the first "
        "digit.",
    .shape = Shape::outside,
    .gaps_matter = has_clued_digit,
    .holds = mark_holds,
    .encode = encode_mark,
};

constinit const Rule rules::numbered_room{
    .name = "numbered-room",
    .meaning =
        "A Numbered Rooms clue is the digit in the X-th cell from there, X being the first digit.",
    .shape = Shape::outside,
    .values = Values::digit,
    .gaps_matter = has_clued_digit,
    .holds = room_holds,
    .encode = encode_room,
};

}  // namespace nobodyhome
