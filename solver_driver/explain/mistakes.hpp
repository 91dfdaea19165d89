#pragma once

#include "solver_driver/explain/steps.hpp"

namespace nobodyhome::explain {

/// For a solver's entries, as facts, that leave no solution. Throws Stopped.
Hint mistakes_among(const Puzzle& puzzle, const Literals& facts, const Cancellation& cancellation,
                    const Effort& effort);

}  // namespace nobodyhome::explain
