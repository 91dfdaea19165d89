#pragma once

#include "encoder/formats/picture/figures.hpp"
#include "encoder/formats/picture/svg_canvas.hpp"

namespace nobodyhome {

constexpr Point centre_of(Cell cell) { return {cell.column - 0.5, cell.row - 0.5}; }

/// Draws a figure, moved by `shift` from its usual place.
void draw_figure(SvgCanvas& canvas, const Layout& layout, const Figure& figure, Point shift = {});

/// What an f-puzzles drawing shows, as far as it can be made out.
Figures figures_of(const Layout& layout, const Drawing& drawing);

}  // namespace nobodyhome
