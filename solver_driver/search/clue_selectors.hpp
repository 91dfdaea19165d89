#pragma once

#include <map>
#include <vector>

#include "solver_driver/search/effort.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {

/// Places in `Puzzle::clues`, in rising order.
using ClueSet = std::vector<std::size_t>;

/// All clues but the rules on the whole grid.
ClueSet local_clues(const Puzzle& puzzle);
ClueSet without(ClueSet clues, std::size_t clue);

/// A loaded solver in which each clue has a selector literal, so that any subset of the clues can
/// be tried by assuming theirs. Rules on the whole grid are always on.
class ClueSelectors {
 public:
  struct Result {
    Found found;
    ClueSet core;  ///< If there is no solution: clues that suffice for that.
  };

  ClueSelectors(const Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort = {})
      : ClueSelectors(puzzle, cancellation, encode_switchable(puzzle, effort.passes, cancellation),
                      effort.jobs) {}

  /// Solves with these clues on and the others muted.
  Result find(const ClueSet& clues, std::optional<int> conflict_limit = {});
  void block(const Solution& solution) { search_.block(solution); }
  /// The clues, on or off, that a solution breaks.
  [[nodiscard]] ClueSet broken_by(const Solution& solution) const;

 private:
  ClueSelectors(Puzzle puzzle, const Cancellation& cancellation, const Formula& formula, int jobs);

  Puzzle puzzle_;  // Muted as the last call asked, which is what the re-check goes by.
  Literals switches_;
  Search search_;
};

}  // namespace nobodyhome
