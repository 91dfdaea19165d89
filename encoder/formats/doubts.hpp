#pragma once

#include <string>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// The puzzle's caveats, and one more if it has drawings.
std::vector<std::string> all_caveats(const Puzzle& puzzle);

/// The warnings that a puzzle earns in any format: what a verdict does not cover, and likely slips.
std::vector<std::string> doubts_about(const Puzzle& puzzle);

}  // namespace nobodyhome
