#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool skyscraper_holds(const Board& board, const Clue& clue) {
  int seen = 0;
  Digit tallest = 0;
  for (const Digit digit : board.values(clue.cells)) {
    if (digit > tallest) ++seen;
    tallest = std::max(tallest, digit);
  }
  return seen == clue.value();
}

void state_skyscraper(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const Vars heights = scope.values(clue.cells);
  const int highest = model.range_of(heights).most;
  Var tallest = model.constant(0);
  Truths visible;
  for (const Var height : heights) {
    // Implied: a tall one near the front would hide too many.
    const int in_front = static_cast<int>(visible.size());
    scope.require(passes(height, [=, wanted = clue.value()](int own) {
      return in_front + 1 + highest - own >= wanted;
    }));
    visible.push_back(model.truth_of(rises(tallest, height)));
    tallest = largest_of(model, {tallest, height});
  }
  scope.require(Count{visible, exactly(clue.value())});
}

}  // namespace

constinit const Rule rules::skyscraper{
    .name = "skyscraper",
    .aliases = "skyscrapers",
    .meaning =
        "A number in a square outside the grid counts the digits of its row or column that are "
        "larger than all before them, seen from there.",
    .example = "r10c5 = 3",
    .shape = Shape::outside,
    .values = Values::number,
    .look = {Look::Style::square_outside, "#000000"},
    .fpuzzles = {"skyscraper", FpuzzlesKey::Form::entries, "Skyscraper"},
    .holds = skyscraper_holds,
    .state = state_skyscraper,
};

}  // namespace nobodyhome
