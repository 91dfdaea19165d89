#pragma once

#include <string>
#include <string_view>

#include "encoder/document/drawing.hpp"

namespace nobodyhome {

/// Reads what follows `draw:`. `named` is as in `read_cell_list`. Throws InputError.
Drawing read_drawing(std::string_view value, std::size_t& named);

/// Such as "draw: circle r1c1 fill=red".
std::string drawing_line(const Drawing& drawing);

}  // namespace nobodyhome
