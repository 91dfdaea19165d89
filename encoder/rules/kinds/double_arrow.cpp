#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

// With nothing between its circles a double arrow says nothing, like a between line.
bool double_arrow_holds(const Board& board, const Clue& clue) {
  const int ends = board.value(clue.cells.front()) + board.value(clue.cells.back());
  return clue.cells.size() <= 2 || board.sum(clue.cells) == 2 * ends;
}

void state_double_arrow(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  if (line.size() < 3) return;
  require_equal_sums(scope.model(),
                     {{line.front(), line.back()}, Vars(line.begin() + 1, line.end() - 1)});
}

}  // namespace

constinit const Rule rules::double_arrow{
    .name = "double-arrow",
    .shape = Shape::line,
    .spelling = {.example = "r7c1 r7c2 r7c3",
                 .fpuzzles = {"doublearrow", FpuzzlesKey::Form::entries, "Double Arrow"}},
    .words = {.meaning =
                  "Digits on a line between two red circles have the same sum as the two circles."},
    .look = {Look::Style::line_between_circles, "#C5394B", "", "red"},
    .check = {.holds = double_arrow_holds},
    .state = state_double_arrow,
    .in_fog = {.state_guessed = state_by_length},
};

}  // namespace nobodyhome
