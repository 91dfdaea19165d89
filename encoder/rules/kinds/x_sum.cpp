#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"

namespace nobodyhome {
namespace {

bool x_sum_holds(const Board& board, const Clue& clue) {
  const Cells summed(clue.cells.begin(), clue.cells.begin() + board[clue.cell()]);
  return board.sum(summed) == clue.value();
}

void encode_x_sum(Encoder& encoder, const Clue& clue) {
  const Integer& first = encoder.number(clue.cell());
  Literals inside;
  Literals counts{never};
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    inside.push_back(first.at_least(digit));
    counts.push_back(encoder.holds(clue.cell(), digit));
  }
  used_digits_sum_to(encoder.cnf(), digits_inside(encoder, clue.cells, inside), counts,
                     clue.value());
}

}  // namespace

constinit const Rule rules::x_sum{
    .name = "x-sum",
    .aliases = "x-sums",
    .meaning =
        "A number in a circle outside the grid is the sum of the first X digits from there, where "
        "X is the first digit.",
    .shape = Shape::outside,
    .values = Values::number,
    .look = {Look::Style::circle_outside, "#000000"},
    .fpuzzles = {"xsum", FpuzzlesKey::Form::entries, "X Sum"},
    .holds = x_sum_holds,
    .encode = encode_x_sum,
};

}  // namespace nobodyhome
