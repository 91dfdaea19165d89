#include <cstdlib>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool lockout_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  for (std::size_t i = 1; i + 1 < digits.size(); ++i) {
    if (digits[i] >= low && digits[i] <= high) return false;
  }
  return digits.size() == 1 || high - low >= board.size() / 2;
}

void encode_lockout(Encoder& encoder, const Clue& clue) {
  const Cells& line = clue.cells;
  if (line.size() < 2) return;
  relate(encoder, line.front(), line.back(),
         [&](Digit a, Digit b) { return 2 * std::abs(a - b) + 1 >= encoder.size(); });
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const Literal below = encoder.cnf().new_variable();
    for (const Cell end : {line.front(), line.back()}) {
      {
        const Cnf::Condition if_below(encoder.cnf(), below);
        rise(encoder, line[i], 1, end);
      }
      const Cnf::Condition if_above(encoder.cnf(), ~below);
      rise(encoder, end, 1, line[i]);
    }
  }
}

std::string lockout_says(const Puzzle& puzzle) {
  return fmt::format(
      "Digits in two diamonds that a line joins differ by at least {}. Each digit on the line is "
      "smaller "
      "than both or larger than both.",
      puzzle.layout.digits().count() / 2);
}

}  // namespace

constinit const Rule rules::lockout{
    .name = "lockout",
    .aliases = "lockout-line",
    .meaning =
        "Two joined diamonds differ by at least half the grid's size, rounded down, and digits on "
        "their line lie strictly outside their range.",
    .says = lockout_says,
    .shape = Shape::line,
    .look = {Look::Style::line_between_diamonds, "#2B3FD6"},
    .fpuzzles = {"lockout", FpuzzlesKey::Form::entries, "Lockout"},
    .holds = lockout_holds,
    .encode = encode_lockout,
};

}  // namespace nobodyhome
