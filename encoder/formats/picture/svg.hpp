#pragma once

#include <optional>
#include <string>

#include "encoder/document/document.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// A picture of the whole puzzle, in which any fog is only a faint tint. With a solution, targets
/// are shaded red and the clued digit green.
std::string write_svg(const Document& document, const std::optional<Solution>& solution = {});
/// What a player sees first: what the fog leaves in view, and the rules in words.
std::string write_svg_of_the_start(const Document& document);

/// What an editor stacks: SVG elements with no document around them, at 60 units to a cell from the
/// grid's top left corner.
struct Layer {
  std::string elements;
  /// How far it reaches beyond the grid, in cells.
  double margin = 0;
  /// The cells that have something written in their top left corner.
  Cells labelled{};
};
/// The grid with these clues, and the document's looks, drawings and fog.
Layer picture_layer(const Document& document, const Puzzle& puzzle);
/// The same as a player sees it, while these cells are dark.
Layer players_layer(const Document& document, const Cells& dark);
/// The clues alone.
Layer clue_layer(const Puzzle& puzzle);
/// Shadings, loops and regions, as far as a solution has them. It goes below the clues.
Layer unknown_layer(const Puzzle& puzzle, const Solution& solution);
/// The same for what is certain, where each slot has these values left.
Layer unknown_layer(const Puzzle& puzzle, const std::vector<std::vector<int>>& values);

}  // namespace nobodyhome
