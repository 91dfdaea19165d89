#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {

struct Findings {
  std::vector<Violation> violations{};
  /// If there are none: the grid with values for its unknowns, once for each clued digit that fits.
  std::vector<Solution> readings{};
};

/// Checks a filled grid by plain code. Unknowns that it leaves out are searched for first. Throws
/// Stopped.
Findings examine(const Puzzle& puzzle, const Solution& grid, const Cancellation& cancellation = {});

}  // namespace nobodyhome
