#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool x_sum_holds(const Board& board, const Clue& clue) {
  if (board[clue.cell()] > std::ssize(clue.cells)) return false;
  const Cells summed(clue.cells.begin(), clue.cells.begin() + board[clue.cell()]);
  return board.sum(summed) == clue.value();
}

void state_x_sum(Scope& scope, const Clue& clue) {
  const Var first = scope.digit(clue.cell());
  const Range lengths{0, static_cast<int>(clue.cells.size())};
  scope.require(passes(first, [lengths](int digit) { return lengths.contains(digit); }));
  Linear sum{{}, exactly(clue.value())};
  for (int place = 1; place <= lengths.most; ++place)
    sum.terms.push_back({scope.value(clue.cells[place - 1]), 1, is_at_least(first, place)});
  const Range digits = scope.layout().digits();
  const Var how_many = digits.most <= lengths.most
                           ? first
                           : mapped(scope.model(), first, digits,
                                    [lengths](int digit) { return std::min(digit, lengths.most); });
  sum.counted = {how_many, {}};
  scope.require(std::move(sum));
}

}  // namespace

constinit const Rule rules::x_sum{
    .name = "x-sum",
    .shape = Shape::outside,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.aliases = "x-sums",
                 .example = "r3c0 = 20",
                 .fpuzzles = {"xsum", FpuzzlesKey::Form::entries, "X Sum"}},
    .words = {.meaning = "A number in a circle outside the grid is the sum of the first X digits "
                         "from there, where "
                         "X is the first digit."},
    .look = {Look::Style::circle_outside, "#000000"},
    .check = {.holds = x_sum_holds},
    .state = state_x_sum,
};

constinit const Rule rules::diagonal_x_sum{
    .name = "diagonal-x-sum",
    .shape = Shape::diagonal,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.example = "r0c3 -> r1c4 = 14"},
    .words =
        {.meaning =
             "A number after an X, with a small arrow, is the sum of the first X digits along that "
             "diagonal, where X is the first digit."},
    .look = {Look::Style::arrow_outside, "#000000", "X"},
    .check = {.holds = x_sum_holds},
    .state = state_x_sum,
};

}  // namespace nobodyhome
