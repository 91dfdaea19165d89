#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "encoder/puzzle/layout.hpp"

namespace nobodyhome {

enum class Symmetry { none, half_turn, quarter_turn, left_right, top_bottom, diagonal };

/// Throws InputError for an unknown name.
Symmetry read_symmetry(std::string_view name);

/// The groups of cells that the symmetry maps onto each other.
std::vector<Cells> orbits(const Layout& layout, Symmetry symmetry);

}  // namespace nobodyhome
