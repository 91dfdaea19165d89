#pragma once

#include "encoder/formats/picture/figure.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// What a solution shows besides one digit in each cell.
struct DrawnUnknowns {
  Figures figures;
  /// Such as "d = 8", for those that are not drawn.
  std::vector<std::string> words;
  /// Those whose two digits are among the figures.
  std::set<Cell> written_cells;
};

DrawnUnknowns draw_unknowns(const Puzzle& puzzle, const Solution& solution);

/// What is certain of the unknowns, where each slot has these values left. A cell or an edge that
/// is certain to have nothing on it gets a small mark, while others of its unknown are open.
Figures draw_what_is_forced(const Puzzle& puzzle, const std::vector<std::vector<int>>& values);

}  // namespace nobodyhome
