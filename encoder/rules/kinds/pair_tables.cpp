#include <bitset>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool lists_the_pair(const Clue& clue, Digit a, Digit b) {
  for (std::size_t i = 0; i < clue.values.size(); i += 2) {
    if (clue.values[i] == a && clue.values[i + 1] == b) return true;
  }
  return false;
}

bool pair_table_holds(const Board& board, const Clue& clue) {
  return all_steps(board.digits(clue.cells),
                   [&](Digit a, Digit b) { return lists_the_pair(clue, a, b); });
}

bool all_pairs_hold(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  for (auto later = digits.begin(); later != digits.end(); ++later) {
    if (!std::all_of(digits.begin(), later,
                     [&](Digit earlier) { return lists_the_pair(clue, earlier, *later); }))
      return false;
  }
  return true;
}

template <bool all_pairs>
void state_pair_table(Scope& scope, const Clue& clue) {
  constexpr std::size_t side = max_size + 1;
  const auto allowed = std::make_shared<std::bitset<side * side>>();
  for (std::size_t i = 0; i < clue.values.size(); i += 2)
    allowed->set(clue.values[i] * side + clue.values[i + 1]);
  const Vars line = scope.digits(clue.cells);
  for (std::size_t later = 1; later < line.size(); ++later) {
    for (std::size_t earlier = all_pairs ? 0 : later - 1; earlier < later; ++earlier)
      scope.require(related(line[earlier], line[later],
                            [allowed](int a, int b) { return allowed->test(a * side + b); }));
  }
}

}  // namespace

constinit const Rule rules::pair_table{
    .name = "pair-table",
    .shape = Shape::list,
    .values = Values::digit_pairs,
    .spelling = {.example = "r1c1 r1c2 r1c3 = 1 2, 2 4, 4 8"},
    .words = {.meaning = "In a pair table, each cell and the next hold one of the listed pairs of "
                         "digits, in that "
                         "order."},
    .check = {.holds = pair_table_holds},
    .state = state_pair_table<false>,
};

constinit const Rule rules::all_pairs_table{
    .name = "all-pairs-table",
    .shape = Shape::list,
    .values = Values::digit_pairs,
    .spelling = {.example = "r1c1 r1c2 r1c3 = 1 2, 1 4, 2 4"},
    .words = {.meaning = "In a table for all pairs, each cell and every later one hold one of the "
                         "listed pairs of "
                         "digits, in that order."},
    .check = {.holds = all_pairs_hold},
    .state = state_pair_table<true>,
};

}  // namespace nobodyhome
