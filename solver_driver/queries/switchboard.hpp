#pragma once

#include <map>
#include <vector>

#include "solver_driver/queries/effort.hpp"
#include "solver_driver/queries/search.hpp"

namespace nobodyhome {

/// Places in `Puzzle::clues`, in rising order.
using ClueSet = std::vector<std::size_t>;

/// All clues but the rules on the whole grid.
ClueSet local_clues(const Puzzle& puzzle);
ClueSet without(ClueSet clues, std::size_t clue);

/// One loaded solver, with an assumption for each clue. Rules on the whole grid are always on.
class Switchboard {
 public:
  struct Result {
    Found found;
    ClueSet core;  ///< If there is no solution: clues that suffice for that.
  };

  Switchboard(const Puzzle& puzzle, const Watch& watch, const Effort& effort = {})
      : Switchboard(puzzle, watch, encode_switchable(puzzle, effort.passes, watch), effort.jobs) {}

  /// Solves with these clues on and the others muted.
  Result find(const ClueSet& clues, std::optional<int> conflict_limit = {});
  void block(const Solution& solution) { search_.block(solution); }
  /// The clues, on or off, that a solution breaks.
  [[nodiscard]] ClueSet broken_by(const Solution& solution) const;

 private:
  Switchboard(Puzzle puzzle, const Watch& watch, const Formula& formula, int jobs);

  Puzzle puzzle_;  // Muted as the last call asked, which is what the re-check goes by.
  Literals switches_;
  Search search_;
};

}  // namespace nobodyhome
