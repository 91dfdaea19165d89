#pragma once

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"
#include "solver_driver/api/api.hpp"

// What an editor shows of a puzzle's unknowns.

namespace nobodyhome::api {

/// For each unknown that is one number, or one for each cell: its name, and a word for each value.
Message legend_of(const Puzzle& puzzle);

/// Statements that give paths, loops and unknown regions an unknown for each edge, and leave the
/// solutions as they are. An edge may be certain long before its direction or its labels are.
std::string edge_statements(const Puzzle& puzzle);

/// The `picture` of what is certain, and the `values` of the unknowns, where each slot has these
/// left.
Message sight_of(const Puzzle& puzzle, const std::vector<std::vector<int>>& values);
Message sight_of(const Puzzle& puzzle, Solution solution);

}  // namespace nobodyhome::api
