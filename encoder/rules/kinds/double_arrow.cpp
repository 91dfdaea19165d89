#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

// With nothing between its circles a double arrow says nothing, like a between line.
bool double_arrow_holds(const Board& board, const Clue& clue) {
  const int ends = board[clue.cells.front()] + board[clue.cells.back()];
  return clue.cells.size() <= 2 || board.sum(clue.cells) == 2 * ends;
}

void encode_double_arrow(Encoder& encoder, const Clue& clue) {
  const Cells& line = clue.cells;
  if (line.size() < 3) return;
  equal_sums(encoder, {{line.front(), line.back()}, Cells(line.begin() + 1, line.end() - 1)});
}

}  // namespace

constinit const Rule rules::double_arrow{
    .name = "double-arrow",
    .meaning = "Digits on a line between two red circles have the same sum as the two circles.",
    .shape = Shape::line,
    .look = {Look::Style::line_between_circles, "#C5394B"},
    .fpuzzles = {"doublearrow", FpuzzlesKey::Form::entries, "Double Arrow"},
    .holds = double_arrow_holds,
    .encode = encode_double_arrow,
};

}  // namespace nobodyhome
