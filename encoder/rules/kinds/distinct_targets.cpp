#include <fmt/format.h>

#include "encoder/rules/kinds/targets.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

Faults shared_targets(const Board& board) {
  Faults faults;
  std::vector<std::optional<Cell>> pointed_from(board.layout().cells().size());
  for (const Pointer& pointer : all_pointers(board.layout().grid_size())) {
    const Cell cell = pointer.cell();
    if (board[cell] == blank) continue;
    const Cell target = pointer.target(board[cell]);
    std::optional<Cell>& first = pointed_from[board.layout().index(target)];
    if (!first) {
      first = cell;
    } else if (*first == cell) {
      faults.push_back({{cell},
                        fmt::format("{}=1 is in a corner, so both its pointers point at {}",
                                    name_of(cell), name_of(target))});
    } else {
      faults.push_back({distinct({*first, cell, target}),
                        fmt::format("{}={} and {}={} both point at {}", name_of(*first),
                                    board[*first], name_of(cell), board[cell], name_of(target))});
    }
  }
  return faults;
}

void state_distinct_targets(Scope& scope, const Clue& /*clue*/) {
  for (const Cell cell : scope.layout().cells())
    scope.require(Count{pointers_at(scope, cell), at_most(1)});
}

std::string distinct_targets_says(const Puzzle& puzzle) {
  if (puzzle.layout.digits().most < 3)
    return fmt::format("{} No cell is pointed at twice.", how_pointers_point);
  return fmt::format(
      "{} In the whole grid, no cell is pointed at twice. For example, a 3 in r2c1 would point at "
      "r2c3, and "
      "r1c3 could then not be 2, which would point there too.",
      how_pointers_point);
}

std::string shared_target_objection(const Board& board, int slot) {
  const Cell cell = board.layout().cells()[slot];
  const std::vector<Pointer> pointers = all_pointers(board.layout().grid_size());
  for (const Pointer& own : pointers) {
    if (own.cell() != cell) continue;
    const Cell target = own.target(board[cell]);
    for (const Pointer& other : pointers) {
      const Digit digit = board[other.cell()];
      if (&other == &own || digit == blank || other.target(digit) != target) continue;
      if (other.cell() == cell)
        return fmt::format("a 1 in the corner {} would point at itself twice", name_of(cell));
      return fmt::format("{} in {} would point at {}, as the {} in {} does", a_digit(board[cell]),
                         name_of(cell), name_of(target), digit, name_of(other.cell()));
    }
  }
  return "";
}

}  // namespace

constinit const Rule rules::distinct_targets{
    .name = "distinct-targets",
    .shape = Shape::whole_grid,
    .words = {.meaning = "A digit X at either end of a row or column points at the X-th cell from "
                         "that end, and no "
                         "cell is pointed at twice.",
              .says = distinct_targets_says,
              .objects = shared_target_objection},
    .needs = {.lacks = lacks_targets},
    .check = {.faults = shared_targets},
    .state = state_distinct_targets,
};

}  // namespace nobodyhome
