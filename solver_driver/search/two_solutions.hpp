#pragma once

#include "solver_driver/search/effort.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {

/// Adds to `solutions` until it has two. The outcome is unsatisfiable if the puzzle has fewer. A
/// puzzle that is not easy goes whole to a portfolio of CaDiCaL solvers, with the solutions so far
/// blocked.
Outcome find_two(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                 const Cancellation& cancellation, std::vector<Solution>& solutions);

}  // namespace nobodyhome
