#pragma once

#include "solver_driver/queries/search.hpp"

namespace nobodyhome {

/// Gives just what `Search::collect` gives with one job, up to two solutions, having blocked those
/// that it is given. The leader searches as if alone. Its helpers take its lemmas, and end the
/// search if they show that there are fewer than two.
Outcome search_with_helpers(const Puzzle& puzzle, const Formula& formula, int jobs,
                            const Watch& watch, std::vector<Solution>& solutions);

}  // namespace nobodyhome
