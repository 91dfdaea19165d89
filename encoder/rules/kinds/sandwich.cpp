#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool sandwich_holds(const Board& board, const Clue& clue) {
  int crusts = 0;
  int filling = 0;
  for (const Digit digit : board.digits(clue.cells)) {
    if (digit == 1 || digit == board.size()) {
      ++crusts;
    } else if (crusts == 1) {
      filling += digit;
    }
  }
  return filling == clue.value();
}

// For each cell, whether the crusts lie on different sides of it.
Literals between_crusts(Encoder& encoder, const Cells& line) {
  Cnf& cnf = encoder.cnf();
  const Integer low = Integer::of_choices(cnf, 0, encoder.places(line, 1));
  const Integer high = Integer::of_choices(cnf, 0, encoder.places(line, encoder.size()));
  Literals inside;
  for (int place = 0; place < encoder.size(); ++place) {
    const Literal low_first = cnf.both(low.at_most(place - 1), high.at_least(place + 1));
    const Literal high_first = cnf.both(high.at_most(place - 1), low.at_least(place + 1));
    inside.push_back(cnf.any_of({low_first, high_first}));
  }
  return inside;
}

// For each k, whether k cells lie between the crusts.
Literals filling_lengths(Encoder& encoder, const Cells& line) {
  const int size = encoder.size();
  const auto crust_at = [&](int place, Digit crust) {
    return place >= 0 && place < size ? encoder.holds(line[place], crust) : never;
  };
  Literals lengths;
  for (int distance = 1; distance < size; ++distance) {
    const Literal length = lengths.emplace_back(encoder.cnf().new_variable());
    for (int place = 0; place < size; ++place) {
      for (const Digit crust : {1, size}) {
        const Literal before = crust_at(place - distance, size + 1 - crust);
        const Literal after = crust_at(place + distance, size + 1 - crust);
        encoder.add({~crust_at(place, crust), ~after, length});
        encoder.add({~crust_at(place, crust), ~length, before, after});
      }
    }
  }
  return lengths;
}

void encode_sandwich(Encoder& encoder, const Clue& clue) {
  const Literals used = digits_inside(encoder, clue.cells, between_crusts(encoder, clue.cells));
  encoder.add({~used.front()});
  encoder.add({~used.back()});
  used_digits_sum_to(encoder.cnf(), used, filling_lengths(encoder, clue.cells), clue.value());
}

std::string sandwich_says(const Puzzle& puzzle) {
  const DigitRange digits = puzzle.layout.digits();
  return fmt::format(
      "A plain number outside the grid is the sum of the digits between the {} and the {} of its "
      "row or column.",
      digits.least, digits.most);
}

}  // namespace

constinit const Rule rules::sandwich{
    .name = "sandwich",
    .aliases = "sandwich-sum",
    .meaning =
        "A sandwich clue is the sum of the digits between the smallest and the largest of its row "
        "or column.",
    .says = sandwich_says,
    .shape = Shape::outside,
    .values = Values::number,
    .look = {Look::Style::number_outside, "#7A4A12"},
    .fpuzzles = {"sandwichsum"},
    .holds = sandwich_holds,
    .encode = encode_sandwich,
};

}  // namespace nobodyhome
