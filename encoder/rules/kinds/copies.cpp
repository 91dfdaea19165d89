#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool clone_holds(const Board& board, const Clue& clue) {
  return board.digits(clue.origin) == board.digits(clue.cells);
}

void encode_clone(Encoder& encoder, const Clue& clue) {
  for (std::size_t i = 0; i < clue.cells.size(); ++i)
    same_digit(encoder, clue.origin[i], clue.cells[i]);
}

bool palindrome_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  return std::equal(digits.begin(), digits.end(), digits.rbegin());
}

void encode_palindrome(Encoder& encoder, const Clue& clue) {
  const Cells& line = clue.cells;
  for (std::size_t i = 0; i < line.size() / 2; ++i)
    same_digit(encoder, line[i], line[line.size() - 1 - i]);
}

std::string clone_says(const Puzzle& /*puzzle*/) {
  return "Shaded areas with the same capital letter are clones: two cells with the same label, "
         "such as A1, hold the same digit.";
}

}  // namespace

constinit const Rule rules::clone{
    .name = "clone",
    .meaning = "Cloned areas hold the same digits in the same places.",
    .says = clone_says,
    .shape = Shape::copy,
    .look = {Look::Style::area},
    .fpuzzles = {"clone"},
    .holds = clone_holds,
    .encode = encode_clone,
};

constinit const Rule rules::palindrome{
    .name = "palindrome",
    .aliases = "palindrome-line",
    .meaning = "A grey line reads the same in both directions.",
    .shape = Shape::line,
    .look = {Look::Style::line, "#BDBDBD"},
    .fpuzzles = {"palindrome"},
    .holds = palindrome_holds,
    .encode = encode_palindrome,
};

}  // namespace nobodyhome
