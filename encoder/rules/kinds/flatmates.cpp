#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

Faults lonely_fives(const Board& board) {
  Faults faults;
  for (const Cell cell : board.layout().cells()) {
    const auto may_be = [&](Cell other, Digit digit) {
      return board.layout().contains(other) && (board[other] == blank || board[other] == digit);
    };
    if (board[cell] == 5 && !may_be({cell.row - 1, cell.column}, 1) &&
        !may_be({cell.row + 1, cell.column}, 9))
      faults.push_back(
          {{cell}, fmt::format("the 5 in {} has no 1 above it and no 9 below it", name_of(cell))});
  }
  return faults;
}

void state_flatmates(Scope& scope, const Clue& /*clue*/) {
  for (const Cell cell : scope.layout().cells()) {
    AnyOf company{{!is(scope.digit(cell), 5)}};
    if (const auto above = scope.layout().moved(cell, {-1, 0}))
      company.truths.push_back(is(scope.digit(*above), 1));
    if (const auto below = scope.layout().moved(cell, {1, 0}))
      company.truths.push_back(is(scope.digit(*below), 9));
    scope.require(std::move(company));
  }
}

}  // namespace

constinit const Rule rules::dutch_flatmates{
    .name = "dutch-flatmates",
    .shape = Shape::whole_grid,
    .words = {.meaning = "Each 5 has a 1 directly above it, or a 9 directly below it, or both."},
    .needs = {.lacks = lacks_one_to_nine},
    .check = {.faults = lonely_fives},
    .state = state_flatmates,
};

}  // namespace nobodyhome
