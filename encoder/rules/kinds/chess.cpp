#include <fmt/format.h>

#include <array>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

using Moves = std::array<Step, 4>;
constexpr Moves knight_moves{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
constexpr Moves king_moves{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};

template <const Moves& moves>
Faults equal_digits_a_move_apart(const Board& board) {
  Faults faults;
  for (const auto& [a, b] : board.layout().pairs(moves)) {
    if (board[a] != board[b] || !board.repeats({a, b})) continue;
    faults.push_back({{a, b},
                      fmt::format("{} and {} are one move apart and both hold {}", name_of(a),
                                  name_of(b), board[a])});
  }
  return faults;
}

template <const Moves& moves>
void state_moves(Scope& scope, const Clue& /*clue*/) {
  for (const auto& [a, b] : scope.layout().pairs(moves)) {
    if (scope.layout().has_empty_cells()) {
      scope.require_no_repeats({a, b});
    } else {
      scope.require(AllDifferent{scope.digits({a, b})});
    }
  }
}

}  // namespace

constinit const Rule rules::anti_knight{
    .name = "anti-knight",
    .shape = Shape::whole_grid,
    .spelling = {.aliases = "knights-move", .fpuzzles = {"antiknight", FpuzzlesKey::Form::flag}},
    .words = {.meaning = "Cells a knight's move apart hold different digits."},
    .check = {.faults = equal_digits_a_move_apart<knight_moves>},
    .state = state_moves<knight_moves>,
};

constinit const Rule rules::anti_king{
    .name = "anti-king",
    .shape = Shape::whole_grid,
    .spelling = {.aliases = "kings-move", .fpuzzles = {"antiking", FpuzzlesKey::Form::flag}},
    .words = {.meaning = "Cells a king's move apart hold different digits."},
    .check = {.faults = equal_digits_a_move_apart<king_moves>},
    .state = state_moves<king_moves>,
};

}  // namespace nobodyhome
