#pragma once

#include "solver_driver/search/search.hpp"

namespace nobodyhome {

/// Looks for up to two solutions on several cores, besides those that it is given, and finds the
/// very ones that a single core would. One solver, the leader, searches as if it were alone. The
/// others take its lemmas, and can only end the search early, by showing that there are fewer than
/// two solutions.
Outcome search_deterministically(const Puzzle& puzzle, const Formula& formula, int jobs,
                                 const Cancellation& cancellation,
                                 std::vector<Solution>& solutions);

}  // namespace nobodyhome
