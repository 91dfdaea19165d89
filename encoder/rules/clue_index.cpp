#include "encoder/rules/clue_index.hpp"

namespace nobodyhome {

ClueIndex::ClueIndex(const Puzzle& puzzle) {
  for (const Clue& clue : puzzle.clues) {
    std::set<int>& values = values_[clue.rule];
    if (clue.rule->gaps_matter == nullptr) continue;
    values.insert(clue.values.begin(), clue.values.end());
    const Cells& place = clue.origin.empty() ? clue.cells : clue.origin;
    places_.emplace(clue.rule, std::min(place.front(), place.back()),
                    std::max(place.front(), place.back()));
  }
}

Cells ClueIndex::unmarked_neighbours(const Layout& layout, const Clue& clue) const {
  Cells cells = layout.neighbours(clue.cell());
  std::erase_if(cells, [&](Cell cell) { return stands_on(*clue.rule, cell); });
  return cells;
}

std::set<int> ClueIndex::values_of(const Rule& rule) const {
  return has(rule) ? values_.at(&rule) : std::set<int>();
}

}  // namespace nobodyhome
