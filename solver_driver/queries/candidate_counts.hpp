#pragma once

#include <cstdint>

#include "solver_driver/queries/candidates.hpp"

namespace nobodyhome {

/// For each cell in reading order, and each digit from the least: how many solutions have it.
struct CandidateCounts {
  /// They stop at the limit, but at no less than 2, so that 1 always means one.
  std::vector<std::vector<std::uint64_t>> counts;
  /// If not, they may be too low.
  bool complete = false;
};

/// `known` are the puzzle's candidates.
CandidateCounts count_candidates(const Puzzle& puzzle, const Candidates& known, std::uint64_t limit,
                                 const Cancellation& cancellation = {}, const Effort& effort = {});

}  // namespace nobodyhome
