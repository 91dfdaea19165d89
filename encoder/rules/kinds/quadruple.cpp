#include <bit>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/encoder.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool quadruple_holds(const Board& board, const Clue& clue) {
  std::vector<Digit> unused = board.digits(clue.cells);
  for (const Digit listed : clue.values) {
    const auto found = std::ranges::find(unused, listed);
    if (found == unused.end()) return false;
    unused.erase(found);
  }
  return true;
}

void encode_quadruple(Encoder& encoder, const Clue& clue) {
  const std::size_t cells = clue.cells.size();
  if (clue.values.size() > cells) {
    encoder.add({never});
    return;
  }
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    const Literals places = encoder.places(clue.cells, digit);
    const std::size_t times = std::ranges::count(clue.values, digit);
    if (times == 0 && clue.values.size() == cells) {
      for (const Literal place : places) encoder.add({~place});
    }
    // Whichever `times - 1` cells are left out, the digit stands in one of the others.
    for (unsigned left_out = 0; left_out < 1U << cells; ++left_out) {
      if (std::popcount(left_out) + 1U != times) continue;
      Literals others;
      for (std::size_t i = 0; i < cells; ++i) {
        if ((left_out >> i) % 2 == 0) others.push_back(places[i]);
      }
      encoder.add(others);
    }
  }
}

std::string quadruple_says(const Puzzle& puzzle) {
  const bool repeats = any_clue(puzzle, rules::quadruple, [](const Clue& clue) {
    return std::ranges::adjacent_find(clue.values) != clue.values.end();
  });
  return fmt::format("Each digit in a circle on a corner stands in the cells around it{}.",
                     repeats ? " at least as often as it is listed" : "");
}

}  // namespace

constinit const Rule rules::quadruple{
    .name = "quadruple",
    .aliases = "quad",
    .meaning =
        "Each digit in a circle on a corner stands in the cells around it, as often as it is "
        "listed.",
    .says = quadruple_says,
    .shape = Shape::corner,
    .values = Values::digits,
    .look = {Look::Style::digits_on_corner, "#000000"},
    .fpuzzles = {"quadruple"},
    .holds = quadruple_holds,
    .encode = encode_quadruple,
};

}  // namespace nobodyhome
