#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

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

std::string room_says(const Puzzle& puzzle) {
  return fmt::format(
      "A digit {}outside the grid stands in the X-th cell of that row or column, counted from the "
      "clue, where X "
      "is the digit nearest to the clue.{}",
      has_style(puzzle, Look::Style::number_outside) ? "in a diamond " : "",
      puzzle.has(rules::hidden_digit) ? " It is the clued digit." : "");
}

}  // namespace

constinit const Rule rules::mark{
    .name = "mark",
    .meaning = "A ? outside the grid is a clue that stands for the clued digit.",
    .shape = Shape::outside,
    .look = {Look::Style::room_outside, "#000000"},
    .needs = {&rules::hidden_digit},
    .holds = mark_holds,
    .encode = encode_mark,
};

constinit const Rule rules::numbered_room{
    .name = "numbered-room",
    .aliases = "numbered-rooms",
    .meaning =
        "A Numbered Rooms clue is the digit in the X-th cell from there, X being the first digit.",
    .says = room_says,
    .shape = Shape::outside,
    .values = Values::digit,
    .look = {Look::Style::room_outside, "#000000"},
    .fpuzzles = {"numberedroom", FpuzzlesKey::Form::entries, "Numbered Room"},
    .holds = room_holds,
    .encode = encode_room,
};

}  // namespace nobodyhome
