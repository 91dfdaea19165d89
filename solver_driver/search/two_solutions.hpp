#pragma once

#include "solver_driver/search/effort.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {

/// Adds solutions until there are two, and is unsatisfiable if there are no more. A puzzle that is
/// not easy goes whole to a portfolio of CaDiCaL solvers, with the solutions so far blocked.
Outcome find_two(const Puzzle& puzzle, const Formula& formula, const Effort& effort,
                 const Cancellation& cancellation, std::vector<Solution>& solutions);

}  // namespace nobodyhome
