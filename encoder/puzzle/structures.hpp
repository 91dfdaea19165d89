#pragma once

#include "encoder/puzzle/layout.hpp"
#include "nobodyhome/solution.hpp"

// The paths, loops and divisions of a solution, read off its numbers by plain code.

namespace nobodyhome {

/// The numbers that the solution has for one of its unknowns.
inline std::span<const int> numbers_of(const Unknown& unknown, const Solution& solution) {
  return std::span(solution.unknowns).subspan(unknown.first, unknown.count);
}

/// The cells of a path from its start, or those of a loop from its first in reading order. Nothing
/// if the directions do not make just one, or it crosses itself.
std::optional<Cells> cells_along(const Layout& layout, Unknown::Structure structure,
                                 std::span<const int> ways);

/// The regions that the borders enclose, all in reading order. Nothing if a border has one region
/// on both its sides.
std::optional<std::vector<Cells>> regions_within(const Layout& layout,
                                                 std::span<const int> borders);

}  // namespace nobodyhome
