#include <bit>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool quadruple_holds(const Board& board, const Clue& clue) {
  std::vector<Digit> unused = board.digits(clue.cells);
  for (const Digit listed : clue.values) {
    const auto found = std::ranges::find(unused, listed);
    if (found == unused.end()) return false;
    unused.erase(found);
  }
  return true;
}

void state_quadruple(Scope& scope, const Clue& clue) {
  Vars cells;
  for (const Cell cell : clue.cells) cells.push_back(scope.digit_or_empty(cell));
  for (Digit digit = scope.layout().digits().least; digit <= scope.layout().digits().most;
       ++digit) {
    const auto times = static_cast<int>(std::ranges::count(clue.values, digit));
    // The other digits leave this one only so many cells.
    const auto room = static_cast<int>(std::ssize(cells) - std::ssize(clue.values)) + times;
    if (times > 0) scope.require(Count{each_is(cells, digit), at_least(times)});
    if (room <= 0) scope.require(Count{each_is(cells, digit), at_most(room)});
  }
}

std::string quadruple_says(const Puzzle& puzzle) {
  const bool repeats = any_clue(puzzle, rules::quadruple, [](const Clue& clue) {
    return std::ranges::adjacent_find(clue.values) != clue.values.end();
  });
  return fmt::format("Each digit in a circle on a corner stands in the cells around it{}.",
                     repeats ? " at least as often as it is listed" : "");
}

}  // namespace

constinit const Rule rules::quadruple{
    .name = "quadruple",
    .shape = Shape::corner,
    .values = Values::digits,
    .spelling = {.aliases = "quad",
                 .example = "r2c6 r2c7 r3c6 r3c7 = 1 1 2",
                 .fpuzzles = {"quadruple"}},
    .words =
        {.meaning =
             "Each digit in a circle on a corner stands in the cells around it, as often as it is "
             "listed.",
         .says = quadruple_says},
    .look = {Look::Style::digits_on_corner, "#000000"},
    .check = {.holds = quadruple_holds},
    .state = state_quadruple,
};

}  // namespace nobodyhome
