#pragma once

#include <set>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome {

/// What stands in some solution. If not complete, there may be more.
struct Candidates {
  /// For each slot but those of helpers. The cells come first, in reading order.
  std::vector<std::vector<int>> values;
  /// In the same shape: what stands in no solution. Values in neither list are still open.
  std::vector<std::vector<int>> impossible{};
  /// Where cells may have two digits: for each, its first and second digits together. These come
  /// from the solutions that were met, which show all if each second digit is an unknown of its
  /// own.
  std::vector<std::set<Digit>> held{};
  int solutions_seen = 0;
  bool complete = false;
};

Candidates candidates(const Puzzle& puzzle, const Cancellation& cancellation = {},
                      const Effort& effort = {});

}  // namespace nobodyhome
