#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/document/drawing.hpp"

// Drawings as the cosmetic entries of f-puzzles.

namespace nobodyhome {

/// f-puzzles draws a line half as wide as it says.
inline constexpr double fpuzzles_line_scale = 2;
/// The `size` of a text whose font has this height, and the other way round.
constexpr double fpuzzles_text_size(double font) { return 2 * font - 0.125; }
constexpr double font_of_fpuzzles_text(double size) { return (size + 0.125) / 2; }

/// "R2C3".
std::string upper_name(Cell cell);
OrderedJson upper_names(const Cells& cells);

/// Adds the entries that show a drawing, each with the fields of `mark`. What f-puzzles lacks is
/// put together from thin rectangles.
void add_drawing(OrderedJson& root, const Drawing& drawing, const OrderedJson& mark);

/// Whether those look like it. f-puzzles has no dashes, filled paths or layers, and one ring of
/// places above and left of the grid.
bool fpuzzles_can_draw(const Drawing& drawing);

}  // namespace nobodyhome
