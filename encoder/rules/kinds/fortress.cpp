#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

template <class Beats>
bool extreme_holds(const Board& board, const Clue& clue) {
  return std::ranges::all_of(
      board.clues().unmarked_neighbours(board.layout(), clue), [&](Cell cell) {
        return board[cell] == blank || Beats()(board.value(clue.cell()), board.value(cell));
      });
}

template <bool is_lowest>
void state_extreme(Scope& scope, const Clue& clue) {
  const Var own = scope.value(clue.cell());
  for (const Var other : scope.values(scope.clues().unmarked_neighbours(scope.layout(), clue)))
    scope.require(is_lowest ? rises(own, other) : rises(other, own));
}

}  // namespace

constinit const Rule rules::minimum{
    .name = "minimum",
    .shape = Shape::cell,
    .form = {.excludes_extra_cells = true},
    .spelling = {.example = "r1c5", .fpuzzles = {"minimum"}},
    .words = {.meaning = "A cell with inward arrows is smaller than each neighbour without them."},
    .look = {Look::Style::inward_chevrons, "#88888844"},
    .needs = {.gaps_of = {&rules::minimum}},
    .check = {.holds = extreme_holds<std::less<>>},
    .state = state_extreme<true>,
};

constinit const Rule rules::maximum{
    .name = "maximum",
    .shape = Shape::cell,
    .form = {.excludes_extra_cells = true},
    .spelling = {.aliases = "fortress", .example = "r1c6", .fpuzzles = {"maximum"}},
    .words = {.meaning = "A cell with outward arrows is larger than each neighbour without them."},
    .look = {Look::Style::outward_chevrons, "#66666666"},
    .needs = {.gaps_of = {&rules::maximum}},
    .check = {.holds = extreme_holds<std::greater<>>},
    .state = state_extreme<false>,
};

}  // namespace nobodyhome
