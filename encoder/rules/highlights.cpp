#include "encoder/rules/highlights.hpp"

#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clue_index.hpp"

namespace nobodyhome {

std::vector<Highlight> highlights(const Puzzle& puzzle, const Solution& solution) {
  std::vector<Highlight> cells;
  for (const Digit digit : solution.digits) cells.push_back({false, digit == solution.clued_digit});
  const ClueIndex clues(puzzle);
  const bool all_point = clues.has(rules::distinct_targets) || clues.has(rules::hidden_digit);
  for (const Pointer& pointer : all_pointers(puzzle.layout.grid_size())) {
    if (!all_point && !clues.stands_on(rules::numbered_room, pointer.outside)) continue;
    const Cell cell = pointer.cell();
    if (solution.at(cell.row, cell.column) == blank) continue;
    cells[puzzle.layout.index(pointer.target(solution.at(cell.row, cell.column)))].target = true;
  }
  return cells;
}

}  // namespace nobodyhome
