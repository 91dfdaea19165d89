#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool given_holds(const Board& board, const Clue& clue) {
  return board[clue.cell()] == clue.value();
}

void encode_given(Encoder& encoder, const Clue& clue) {
  encoder.add({encoder.holds(clue.cell(), clue.value())});
}

bool allowed_holds(const Board& board, const Clue& clue) {
  return std::ranges::count(clue.values, board[clue.cell()]) > 0;
}

void encode_allowed(Encoder& encoder, const Clue& clue) {
  DigitSet listed;
  for (const Digit digit : clue.values) listed.set(digit);
  restrict_cell(encoder, clue.cell(), [&](Digit digit) { return listed.test(digit); });
}

}  // namespace

constinit const Rule rules::given{
    .name = "given",
    .aliases = "givens",
    .meaning = "A given digit stays as it is.",

    .shape = Shape::cell,
    .values = Values::digit,
    .look = {Look::Style::digit, "#000000"},
    .holds = given_holds,
    .encode = encode_given,
};

constinit const Rule rules::allowed{
    .name = "allowed",
    .aliases = "candidates pencil-marks",
    .meaning = "A cell with small digits along its lower edge holds one of them.",
    .shape = Shape::cell,
    .values = Values::digits,
    .look = {Look::Style::small_digits, "#444444"},
    .holds = allowed_holds,
    .encode = encode_allowed,
};

}  // namespace nobodyhome
