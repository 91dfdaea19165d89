#pragma once

#include <optional>
#include <string>

#include "encoder/document/document.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// A picture of the puzzle. With a solution, targets are shaded red and the clued digit green.
std::string write_svg(const Document& document, const std::optional<Solution>& solution = {});

/// What an editor stacks: SVG elements with no document around them, at 60 units to a cell from the
/// grid's top left corner.
struct Layer {
  std::string elements;
  /// How far it reaches beyond the grid, in cells.
  double margin = 0;
};
Layer clue_layer(const Puzzle& puzzle, bool with_grid,
                 const std::vector<const Drawing*>& drawings = {});
/// Shadings, loops and regions, as far as a solution has them. It goes below the clues.
Layer unknown_layer(const Puzzle& puzzle, const Solution& solution);

}  // namespace nobodyhome
