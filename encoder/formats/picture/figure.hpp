#pragma once

#include <string>
#include <vector>

#include "encoder/document/drawing.hpp"

namespace nobodyhome {

/// The side of a cage around one cell.
inline constexpr double cage_size = 0.84;

enum class FigureKind {
  shade,
  line,
  arrow,
  pill,
  cage,
  inward_chevrons,  ///< In the first cell, on its edges with the others.
  outward_chevrons,
  small_arrow,  ///< From the first cell towards the second.
  wall,         ///< Along the edge between two cells.
  door,
  circle,
  square,
  text,
};

/// The room that a figure competes for with others. In the order of drawing.
enum class Role {
  area,      ///< The whole of one cell.
  path,      ///< The way from cell to cell.
  shape,     ///< The middle of its cells.
  border,    ///< The inside of its cells' outline.
  fixed,     ///< None.
  total,     ///< The top left corner of a cell.
  tag,       ///< The top right corner.
  footnote,  ///< The lower edge.
  digit,     ///< Where a cell's digit is written.
  mark,      ///< An edge or a corner between cells.
  outside,   ///< A place around the grid.
};

/// One part of a clue's look, which can still be moved out of another's way before it becomes a
/// Drawing. Sizes are in cells. A figure that is not a path or an area stands at the middle of its
/// cells.
struct Figure {
  Role role;
  FigureKind kind;
  Cells cells;
  double size = 1;
  std::string fill{};
  std::string outline{};
  std::string text{};
  std::string ink = black;
  int angle = 0;
  /// Of a circle, square or shade that is not as high as it is wide.
  double aspect = 1;
  Point shift{};
  /// Of a line: white along its middle.
  bool hollow = false;
  /// Of a line: a colour along its sides, to set it off from what lies below.
  std::string casing{};
  /// Of a shape: another lies inside it.
  bool encloses = false;
  /// Whether it says more than a player would see of the clue's own f-puzzles key.
  bool added = false;
  /// The width of a shape's outline.
  double stroke = 0.027;

  [[nodiscard]] Point centre() const { return middle_of(cells) + shift; }

  friend bool operator==(const Figure&, const Figure&) = default;
};
using Figures = std::vector<Figure>;

/// Wide lines and shapes lie under narrow ones.
inline bool is_drawn_before(const Figure& a, const Figure& b) {
  if (a.role != b.role) return a.role < b.role;
  return (a.role == Role::path || a.role == Role::shape) && a.size > b.size;
}

}  // namespace nobodyhome
