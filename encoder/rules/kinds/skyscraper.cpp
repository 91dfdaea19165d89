#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

bool skyscraper_holds(const Board& board, const Clue& clue) {
  int seen = 0;
  Digit tallest = 0;
  for (const Digit digit : board.digits(clue.cells)) {
    if (digit > tallest) ++seen;
    tallest = std::max(tallest, digit);
  }
  return seen == clue.value();
}

void encode_skyscraper(Encoder& encoder, const Clue& clue) {
  Cnf& cnf = encoder.cnf();
  const int size = encoder.size();
  // A tall digit near the front would hide too many.
  for (int place = 0; place < size; ++place) {
    restrict_cell(encoder, clue.cells[place],
                  [&](Digit digit) { return place + 1 + size - digit >= clue.value(); });
  }
  Integers seen{Integer(1)};
  Integer tallest = encoder.number(clue.cell());
  for (int place = 1; place < size; ++place) {
    const Integer& height = encoder.number(clue.cells[place]);
    const Literal visible = cnf.new_variable();
    {
      const Cnf::Condition if_visible(cnf, visible);
      require_gap(cnf, tallest, 1, height);
    }
    {
      const Cnf::Condition if_hidden(cnf, ~visible);
      require_gap(cnf, height, 1, tallest);
    }
    seen.emplace_back(0, Literals{visible});
    // Among different digits, the tallest is at least their number.
    Literals above;
    for (Digit digit = place + 2; digit <= size; ++digit) {
      above.push_back(cnf.any_of({tallest.at_least(digit), height.at_least(digit)}));
    }
    tallest = Integer(place + 1, std::move(above));
  }
  require_sum(cnf, seen, Integer(clue.value()));
}

}  // namespace

constinit const Rule rules::skyscraper{
    .name = "skyscraper",
    .aliases = "skyscrapers",
    .meaning =
        "A number in a square outside the grid counts the digits of its row or column that are "
        "larger than all before them, seen from there.",
    .shape = Shape::outside,
    .values = Values::number,
    .look = {Look::Style::square_outside, "#000000"},
    .fpuzzles = {"skyscraper", FpuzzlesKey::Form::entries, "Skyscraper"},
    .holds = skyscraper_holds,
    .encode = encode_skyscraper,
};

}  // namespace nobodyhome
