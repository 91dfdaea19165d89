#pragma once

#include "solver_driver/queries/count.hpp"
#include "solver_driver/queries/samples.hpp"

namespace nobodyhome {

struct Estimate {
  /// If this is complete, the samples do not matter.
  Tally tally;
  Samples samples;
};

/// Shares the time between sampling and counting, as each seems likely to pay.
Estimate estimate(const Puzzle& puzzle, std::chrono::duration<double> time, std::uint64_t seed,
                  const Effort& effort = {}, const Watch& watch = {});

}  // namespace nobodyhome
