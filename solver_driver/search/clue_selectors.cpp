#include "solver_driver/search/clue_selectors.hpp"

namespace nobodyhome {

ClueSet local_clues(const Puzzle& puzzle) {
  ClueSet clues;
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    if (puzzle.clues[i].rule->shape != Shape::whole_grid) clues.push_back(i);
  }
  return clues;
}

ClueSet without(ClueSet clues, std::size_t clue) {
  std::erase(clues, clue);
  return clues;
}

ClueSelectors::ClueSelectors(Puzzle puzzle, const Cancellation& cancellation,
                             const Formula& formula, int jobs)
    : puzzle_(std::move(puzzle)),
      switches_(formula.switches),
      search_(puzzle_, cancellation, formula, jobs) {
  for (const Literal on : switches_) search_.prefer(~on);
}

ClueSelectors::Result ClueSelectors::find(const ClueSet& clues, std::optional<int> conflict_limit) {
  for (Clue& clue : puzzle_.clues) clue.muted = clue.rule->shape != Shape::whole_grid;
  Literals assumptions;
  for (const std::size_t clue : clues) {
    puzzle_.clues[clue].muted = false;
    assumptions.push_back(switches_[clue]);
  }
  Result result{search_.find(assumptions, conflict_limit), {}};
  for (const std::size_t clue : clues) {
    if (std::ranges::binary_search(result.found.core, switches_[clue])) result.core.push_back(clue);
  }
  return result;
}

ClueSet ClueSelectors::broken_by(const Solution& solution) const {
  return search_.checker().broken_among(solution, local_clues(puzzle_));
}

}  // namespace nobodyhome
