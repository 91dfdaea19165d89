#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool between_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.values(clue.cells);
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  for (std::size_t i = 1; i + 1 < digits.size(); ++i) {
    if (digits[i] <= low || digits[i] >= high) return false;
  }
  return true;
}

void state_between(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  if (line.size() < 3) return;
  const auto rises_from = [&](Var low, Var high) {
    return scope.model().option([&] {
      for (const Var inner : std::span(line).subspan(1, line.size() - 2)) {
        scope.require(rises(low, inner));
        scope.require(rises(inner, high));
      }
    });
  };
  scope.require(
      AnyOf{{rises_from(line.front(), line.back()), rises_from(line.back(), line.front())}});
}

// SudokuPad cannot load it.
bool has_one_cell(const Layout& /*layout*/, const Clue& clue) { return clue.cells.size() == 1; }

}  // namespace

constinit const Rule rules::between{
    .name = "between",
    .shape = Shape::line,
    .spelling = {.aliases = "between-line",
                 .example = "r6c1 r6c2 r6c3",
                 .fpuzzles = {"betweenline"},
                 .upsets_players = has_one_cell},
    .words =
        {.meaning =
             "Digits on a thin line between two hollow circles lie strictly between those in the "
             "circles."},
    .look = {Look::Style::line_between_circles, "#8A8A8A"},
    .check = {.holds = between_holds},
    .state = state_between,
    .in_fog = {.state_guessed = state_by_ends},
};

}  // namespace nobodyhome
