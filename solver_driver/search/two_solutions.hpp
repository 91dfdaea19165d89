#pragma once

#include "solver_driver/search/effort.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {

/// Fills an empty list with up to two solutions. The outcome is unsatisfiable if the puzzle has
/// fewer. Each engine has its turn, from the one that starts soonest to a portfolio of CaDiCaL
/// solvers. The turns are measured in work and not in time, so every run gives the same solutions.
/// Throws Stopped if that comes before any search.
Outcome find_two(const Puzzle& puzzle, const Effort& effort, const Cancellation& cancellation,
                 std::vector<Solution>& solutions);

}  // namespace nobodyhome
