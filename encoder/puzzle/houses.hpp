#pragma once

#include <string>

#include "encoder/puzzle/canvas.hpp"

namespace nobodyhome {

/// Cells in which no digit may repeat, under a name by which a solver can find them.
struct House {
  enum class Kind { row, column, box, region };

  Kind kind;
  /// From 1, among those of its kind in its subgrid.
  int number = 0;
  /// Its place in `Canvas::subgrids`. A box that two subgrids share belongs to the first, and a
  /// region that lies in no one subgrid to none.
  std::optional<int> subgrid{};
  /// In reading order.
  Cells cells{};
  /// Whether it is a "box" that is just a row, as in a grid that has no boxes.
  bool repeats_a_row = false;

  [[nodiscard]] bool is_a_line() const { return kind == Kind::row || kind == Kind::column; }
};

/// "row", "column", "box" or "region".
std::string_view name_of(House::Kind kind);
/// Such as " of the centre grid"; nothing where there is only the one grid.
std::string of_subgrid(const Canvas& canvas, std::optional<int> subgrid);
/// Such as "row 3", or "row 3 of the centre grid".
std::string name_of(const Canvas& canvas, const House& house);

/// The boxes of so many cells, as nearly square as tile the grid. Nothing if only rows or columns
/// do.
std::optional<GridSize> boxes_of(GridSize grid, int cells);
/// Those that a grid has if nothing is said of them, which may be its rows.
GridSize usual_boxes(GridSize grid);
bool boxes_fit(GridSize boxes, GridSize grid);

/// The rows and then the columns of each subgrid in turn.
std::vector<House> lines_of(const Canvas& canvas);
/// Cuts each subgrid into boxes of its own shape, which must fit.
std::vector<House> boxes_in(const Canvas& canvas, const std::vector<GridSize>& shapes);
/// Gives names to regions of any shape.
std::vector<House> regions_in(const Canvas& canvas, std::vector<Cells> regions);

}  // namespace nobodyhome
