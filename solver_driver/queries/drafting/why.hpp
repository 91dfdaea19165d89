#pragma once

#include <string>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"
#include "solver_driver/sat/solver.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome {

struct Conflict {
  /// Whether the puzzle has a solution. Only if not does the rest mean anything.
  Outcome outcome = Outcome::unknown;
  /// Clues and rules on the whole grid that contradict each other. If there are none, the regions
  /// cannot be filled.
  std::vector<Clue> clues{};
  /// Whether it was shown that none of them can be dropped.
  bool minimal = false;
  /// Where the clash is plain to see, what it is.
  std::vector<std::string> explanation{};
};

/// Drops clues first, with every rule on, and then rules. A dropped dot or mark leaves its place
/// free, not a gap, so the conflict holds only what the setter really stated.
Conflict why(const Puzzle& puzzle, const Cancellation& cancellation = {},
             const Effort& effort = {});

}  // namespace nobodyhome
