#include "encoder/rules/highlights.hpp"

#include "encoder/puzzle/clue_index.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {

std::vector<Highlight> highlights(const Puzzle& puzzle, const Solution& solution) {
  std::vector<Highlight> cells;
  for (const Digit digit : solution.digits) cells.push_back({false, digit == solution.clued_digit});
  const Layout& layout = puzzle.layout;
  const auto point_along = [&](const Cells& line) {
    const Digit place = solution.digits[layout.index(line.front())];
    if (place >= 1 && place <= std::ssize(line)) cells[layout.index(line[place - 1])].target = true;
  };
  const ClueIndex clues(puzzle);
  for (const Clue* room : clues.of(rules::numbered_room)) point_along(room->cells);
  if (!clues.has(rules::distinct_targets) && !clues.has(rules::hidden_digit)) return cells;
  for (const Pointer& pointer : all_pointers(layout.grid_size()))
    point_along(layout.walk(pointer.outside, pointer.inward));
  return cells;
}

}  // namespace nobodyhome
