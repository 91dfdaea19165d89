#pragma once

#include "encoder/formats/picture/figures.hpp"
#include "encoder/formats/picture/svg_canvas.hpp"

namespace nobodyhome {

void draw_figure(SvgCanvas& canvas, const Layout& layout, const Figure& figure);

}  // namespace nobodyhome
