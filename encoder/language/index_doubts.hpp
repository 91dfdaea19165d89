#pragma once

#include "encoder/base/diagnostic.hpp"
#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome::language {

/// Warns of statements that find a cell as in `rows[row(c)]`. That works on one plain grid. Among
/// subgrids or holes it quietly gives other cells.
Diagnostics doubts_about_indices(const Puzzle& puzzle);

}  // namespace nobodyhome::language
