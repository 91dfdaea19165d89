#pragma once

#include "solver_driver/generate/draft.hpp"

namespace nobodyhome {

/// Walks from a draft through other unique puzzles until one adds at most `most_givens`, or the
/// cancellation stops it. Returns the one with the fewest. The path does not depend on `jobs`.
Draft walk_to_fewer_givens(Draft start, const Blueprint& blueprint, std::size_t most_givens,
                           Random& random, int jobs, const Cancellation& cancellation);

}  // namespace nobodyhome
