#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/document/drawing.hpp"

namespace nobodyhome {

/// Word processors make dashes of hyphens, and arrows of "->". This undoes that.
std::string with_plain_signs(std::string_view text);

struct CellList {
  Cells cells{};
  /// The ends of each run that goes diagonally, which in some lists is likely a slip.
  std::vector<std::pair<Cell, Cell>> diagonal_runs{};
};

/// Reads names of cells, runs such as r1c1-r1c4-r3c6, and blocks such as r1c1..r3c3. A run may
/// start where the last one ended. `named` counts the cells of all the lists of one text, which is
/// limited. Throws InputError.
CellList read_cell_list(std::string_view text, std::size_t& named);

/// A cell's centre, or with fractions any point: r1.5c2.5 is a corner of r1c2.
std::optional<Point> point_in(std::string_view word);
/// Whether the word is a point between cells, such as r1c1.5 or r1c1+r1c2.
bool names_a_point(std::string_view word);
/// The cells that meet at such a point, or the one cell that the word names. Throws InputError.
Cells cells_around(std::string_view word);

/// A set of cells in the grid, with each stretch of a row as a run.
std::string cells_as_runs(const Cells& sorted);

}  // namespace nobodyhome
