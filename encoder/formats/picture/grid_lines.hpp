#pragma once

#include <functional>

#include "encoder/document/document.hpp"

namespace nobodyhome {

/// Of the edge between two places, one of which may lie outside the grid.
using EdgeTest = std::function<bool(Cell, Cell)>;

/// The thin and thick lines of a grid, on the edges that pass the test. `is_plain` is as for
/// PlainGrid.
Drawings grid_lines(const Layout& layout, bool is_plain = false, const EdgeTest& is_wanted = {});

/// For a program that draws thin lines over all the rectangle and thick ones around regions: lines
/// that blot out those in the holes, and that frame the subgrids.
Drawings frame_of(const Document& document);

}  // namespace nobodyhome
