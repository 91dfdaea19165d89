#pragma once

#include "encoder/rules/catalog.hpp"
#include "solver_driver/generate/paring.hpp"

namespace nobodyhome {

/// Covers a random solution with clues of these kinds, moves them until they leave no other, and
/// drops those that are not needed. Nothing if that failed for this solution. Throws Stopped, or
/// InputError if the base has no solution.
std::optional<Pared> from_kinds(const Blueprint& blueprint, const std::vector<Named>& kinds,
                                Random& random, const Cancellation& cancellation);

}  // namespace nobodyhome
