#pragma once

#include <optional>
#include <string>

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// A picture of the puzzle. With a solution, targets are shaded red and the clued digit green.
std::string write_svg(const Puzzle& puzzle, const std::optional<Solution>& solution = {});

}  // namespace nobodyhome
