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

std::string x_sum_reads(const Layout& layout, const Clue& clue, const Fits& fits) {
  constexpr std::size_t most_named = 5;
  if (!can_list_sets(layout, clue)) return "";
  std::vector<std::string> sums;
  std::set<int> firsts;
  for (Digit first = 1; first <= layout.digits().most; ++first) {
    for (const std::set<Digit>& rest :
         sets_summing_to(clue.value() - first, first - 1, digits_but(layout, {first}))) {
      std::vector cells(clue.cells.size(), digits_but(layout, rest));
      cells.front() = {first};
      std::fill_n(cells.begin() + 1, first - 1, rest);
      if (!fits(cells)) continue;
      firsts.insert(first);
      sums.push_back(std::to_string(first) + (rest.empty() ? "" : " then " + as_a_sum(rest)));
    }
  }
  const int beyond = layout.digits().most * (layout.digits().most + 1) / 2 - clue.value();
  if (sums.size() > most_named)
    return fmt::format(
        "can only be made of {} cells{}", listed(firsts, "or"),
        beyond < clue.value() ? fmt::format(", and leaves {} for the others", beyond) : "");
  return sums.empty() ? "" : "can only be " + joined(sums, ", or ");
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
                         "X is the first digit.",
              .noun = "X-sum",
              .technique = "x-sum",
              .reads = x_sum_reads},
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
