#pragma once

#include <cmath>

#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/queries/counting/samples.hpp"

namespace nobodyhome {

struct Estimate {
  /// If this is complete, the samples do not matter.
  Tally tally;
  Samples samples;

  /// Raises the logarithm of a figure from the samples to that of the tally, if it is lower.
  [[nodiscard]] double at_least_those_counted(double logarithm) const {
    return std::max(logarithm, std::log10(static_cast<double>(tally.solutions)));
  }
};

/// Shares the time between sampling and counting, as each seems likely to pay.
Estimate estimate(const Puzzle& puzzle, std::chrono::duration<double> time, std::uint64_t seed,
                  const Effort& effort = {}, const Cancellation& cancellation = {});

}  // namespace nobodyhome
