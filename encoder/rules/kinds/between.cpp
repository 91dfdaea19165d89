#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool between_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  for (std::size_t i = 1; i + 1 < digits.size(); ++i) {
    if (digits[i] <= low || digits[i] >= high) return false;
  }
  return true;
}

void encode_between(Encoder& encoder, const Clue& clue) {
  const Cells& line = clue.cells;
  const Literal rising = encoder.cnf().new_variable();
  for (const bool forward : {true, false}) {
    const Cnf::Condition direction(encoder.cnf(), forward ? rising : ~rising);
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
      rise(encoder, forward ? line.front() : line.back(), 1, line[i]);
      rise(encoder, line[i], 1, forward ? line.back() : line.front());
    }
  }
}

}  // namespace

constinit const Rule rules::between{
    .name = "between",
    .aliases = "between-line",
    .meaning =
        "Digits on a line between two grey circles lie strictly between those in the circles.",
    .shape = Shape::line,
    .look = {Look::Style::line_between_circles, "#8A8A8A"},
    .fpuzzles = {"betweenline"},
    .holds = between_holds,
    .encode = encode_between,
};

}  // namespace nobodyhome
