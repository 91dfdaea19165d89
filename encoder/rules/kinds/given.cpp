#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"
#include "encoder/rules/shapes.hpp"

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
    .meaning = "A given digit stays as it is.",
    .shape = Shape::cell,
    .values = Values::digit,
    .holds = given_holds,
    .encode = encode_given,
};

constinit const Rule rules::allowed{
    .name = "allowed",
    .meaning = "A cell with small given digits holds one of them.",
    .shape = Shape::cell,
    .values = Values::digits,
    .holds = allowed_holds,
    .encode = encode_allowed,
};

}  // namespace nobodyhome
