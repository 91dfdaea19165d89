#include "solver_driver/queries/switchboard.hpp"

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

Switchboard::Switchboard(Puzzle puzzle, const Watch& watch, const Formula& formula, int jobs)
    : puzzle_(std::move(puzzle)),
      switches_(formula.switches),
      search_(puzzle_, watch, formula, jobs) {
  for (const Literal on : switches_) search_.prefer(~on);
}

Switchboard::Result Switchboard::find(const ClueSet& clues, std::optional<int> conflict_limit) {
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

ClueSet Switchboard::broken_by(const Solution& solution) const {
  ClueSet clues = local_clues(puzzle_);
  std::erase_if(clues, [&](std::size_t clue) {
    return search_.checker().obeys(solution, puzzle_.clues[clue]);
  });
  return clues;
}

}  // namespace nobodyhome
