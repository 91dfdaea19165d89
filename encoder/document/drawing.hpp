#pragma once

#include <array>
#include <string>
#include <vector>

#include "encoder/puzzle/cell.hpp"

namespace nobodyhome {

/// In cells, from the grid's top left corner.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(double factor, Point p) { return {factor * p.x, factor * p.y}; }
constexpr Point centre_of(Cell cell) { return {cell.column - 0.5, cell.row - 0.5}; }

inline Point middle_of(const Cells& cells) {
  Point sum;
  for (const Cell cell : cells) sum = sum + centre_of(cell);
  return (1.0 / static_cast<double>(cells.size())) * sum;
}

/// Something that players see, and that is no clue. All sizes are in cells. A colour is #RRGGBB or
/// #RRGGBBAA, or empty for none.
struct Drawing {
  enum class Shape { line, arrow, polygon, circle, rectangle, text, shade, cage };
  /// Below or above the lines of the grid, if not where its shape usually lies.
  enum class Layer { usual, under, over };

  Shape shape;
  /// The corners of a line, an arrow or a polygon, or the middle of a circle, a rectangle or a
  /// text.
  std::vector<Point> points{};
  /// Of a shade or a cage.
  Cells cells{};
  /// Of its line or its outline.
  std::string colour = "#000000";
  std::string fill = "#FFFFFF";
  /// Of a line or an arrow.
  double width = 0.125;
  /// Of a circle or a rectangle, its width and height. Of a text, both are the height of a letter.
  Point size{0.5, 0.5};
  /// In degrees, clockwise.
  double angle = 0;
  std::string text{};
  /// The colour of the text.
  std::string ink = "#000000";
  Layer layer = Layer::usual;

  /// Whether it came from another program, in which it may stand for a rule.
  bool is_imported = false;
  /// The fields of its f-puzzles entry that we do not understand, as JSON, if it has any.
  std::string foreign{};

  friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// As the text format has them, in the order of `Drawing::Shape`.
inline constexpr std::array<std::string_view, 8> drawing_shapes{
    "line", "arrow", "polygon", "circle", "rectangle", "text", "shade", "cage"};
inline std::string_view name_of(Drawing::Shape shape) {
  return drawing_shapes.at(static_cast<std::size_t>(shape));
}

}  // namespace nobodyhome
