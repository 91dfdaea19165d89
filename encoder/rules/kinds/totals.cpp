#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool total_holds(const Board& board, const Clue& clue) {
  return board.sum(clue.cells) == clue.value();
}
void state_total(Scope& scope, const Clue& clue) {
  scope.require(sum_is(scope.values(clue.cells), clue.value()));
}

void require_a_weight_each(const Layout& /*layout*/, Clue& clue) {
  constexpr int heaviest = 1000;
  if (clue.values.size() != clue.cells.size() + 1)
    refuse(Code::bad_value, "the clue needs its sum, and then a weight for each of its {} cells",
           clue.cells.size());
  if (std::any_of(clue.values.begin() + 1, clue.values.end(),
                  [](int weight) { return std::abs(weight) > heaviest; }))
    refuse(Code::bad_value, "a weight is from -{0} to {0}", heaviest);
}

bool weighted_sum_holds(const Board& board, const Clue& clue) {
  long long sum = 0;
  for (std::size_t i = 0; i < clue.cells.size(); ++i)
    sum += 1LL * clue.values[i + 1] * board.value(clue.cells[i]);
  return sum == clue.value();
}

void state_weighted_sum(Scope& scope, const Clue& clue) {
  std::map<Var, int> weights;
  for (std::size_t i = 0; i < clue.cells.size(); ++i)
    weights[scope.value(clue.cells[i])] += clue.values[i + 1];
  Linear sum{{}, exactly(clue.value())};
  for (const auto& [var, weight] : weights) sum.terms.push_back({var, weight});
  scope.require(std::move(sum));
}

bool equal_sum_holds(const Board& board, const Clue& clue) {
  std::set<int> sums;
  for (const Cells& part : clue.parts()) sums.insert(board.sum(part));
  return sums.size() == 1;
}

void state_equal_sum(Scope& scope, const Clue& clue) {
  std::vector<Vars> parts;
  for (const Cells& part : clue.parts()) parts.push_back(scope.values(part));
  require_equal_sums(scope.model(), parts);
}

}  // namespace

constinit const Rule rules::total{
    .name = "total",
    .shape = Shape::list,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.aliases = "sum-cage", .example = "r1c1 r1c2 r2c2 = 10"},
    .words = {.meaning = "Digits in a cage marked S sum to its number, and may repeat where the "
                         "other rules allow "
                         "it."},
    .look = {Look::Style::cage, "#000000", "S"},
    .check = {.holds = total_holds},
    .state = state_total,
};

constinit const Rule rules::weighted_sum{
    .name = "weighted-sum",
    .shape = Shape::list,
    .values = Values::numbers,
    .form = {.prepare = require_a_weight_each},
    .spelling = {.example = "r1c1 r1c2 r2c2 = 5 10 1 -1"},
    .words = {.meaning = "In a weighted sum, the first number is the sum of the cells, each "
                         "multiplied by one of "
                         "the further numbers in turn."},
    .check = {.holds = weighted_sum_holds},
    .state = state_weighted_sum,
};

constinit const Rule rules::equal_sum{
    .name = "equal-sum",
    .shape = Shape::parts,
    .spelling = {.example = "r1c1 r1c2 | r3c3 r3c4 r3c5"},
    .words = {.meaning =
                  "In an equal sum, the lists of cells between the bars all have the same sum.",
              .noun = "equal-sum line",
              .technique = "equal-sum"},
    .check = {.holds = equal_sum_holds},
    .state = state_equal_sum,
};

}  // namespace nobodyhome
