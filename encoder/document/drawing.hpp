#pragma once

#include <array>
#include <string>
#include <vector>

#include <numbers>
#include "encoder/base/colours.hpp"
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

constexpr double radians(double degrees) { return degrees * std::numbers::pi / 180; }
/// The direction, in degrees clockwise from the right.
double angle_of(Point way);
/// With a length of 1. The way to the right stands in for one that has none.
Point unit(Point way);
/// The cell or the place outside the grid that it lies in.
Cell cell_at(Point point);

/// How far from the grid's corner a drawing may lie, and how large it may be, in cells.
inline constexpr double farthest_reach = 108;

/// What is written on a drawing.
struct Lettering {
  enum class Align { left, centre, right };
  /// The part of the letters that lies level with the drawing's place.
  enum class Anchor { top, middle, bottom };

  std::string text{};
  std::string ink = black;
  /// The height of the font.
  double size = 0.5;
  /// An outline around each letter. SudokuPad gives it a white one unless this is set.
  std::optional<std::string> halo{};
  std::optional<double> halo_width{};
  Align align = Align::centre;
  Anchor anchor = Anchor::middle;

  friend bool operator==(const Lettering&, const Lettering&) = default;
};

/// Something that players see, and that is no clue. Clues are drawn as these too. All sizes are in
/// cells.
struct Drawing {
  /// A circle that is wider than high, or higher than wide, is a pill. A border is the thick line
  /// around a region.
  enum class Shape { line, arrow, polygon, circle, rectangle, text, shade, cage, border };
  /// From the bottom. These are SudokuPad's, whose fog hides all but `grid`.
  enum class Layer { under, lines, cages, grid, over, digits };
  enum class Ends { round, flat, square };

  Shape shape;
  /// The corners of a path. A circle, a rectangle or a text stands on each.
  std::vector<Point> points{};
  /// Of a shade, a cage or a border.
  Cells cells{};
  Layer layer = Layer::over;
  /// Of its line or its outline.
  std::string colour = black;
  double width = 0;
  std::string fill{};

  /// The width and height of a circle or a rectangle, outline included. For a text it is an unseen
  /// box, for which SudokuPad keeps room.
  std::optional<Point> size{};
  /// In degrees, clockwise.
  double angle = 0;
  /// Of a rectangle's corners.
  double radius = 0;
  /// The length of each side of an arrow's head.
  double head = 0.25;
  /// The lengths of dashes and gaps in turn, and how far into them the line starts.
  std::vector<double> dashes{};
  double dash_offset = 0;
  Ends ends = Ends::round;
  bool has_sharp_corners = false;
  Lettering label{};

  /// Whether it came from another program, in which it may stand for a rule.
  bool is_imported = false;
  /// The fields of its f-puzzles entry that we do not understand, as JSON, if it has any.
  std::string foreign{};

  /// With no places, and all else as usual for the shape.
  static Drawing of(Shape shape);

  [[nodiscard]] bool is_a_path() const { return shape <= Shape::polygon; }
  [[nodiscard]] bool covers_cells() const { return shape >= Shape::shade; }
  /// Its size, or the usual one. A text's usual box centres digits on its place.
  [[nodiscard]] Point box() const;
  /// Where the middle of its digits lies. As in SudokuPad, a higher box moves them down.
  [[nodiscard]] Point label_centre() const;

  friend bool operator==(const Drawing&, const Drawing&) = default;
};
using Drawings = std::vector<Drawing>;

/// A line through the points.
Drawing line_through(std::vector<Point> points, double width, std::string colour);
/// The three points of an arrow's head, with its tip in the middle.
std::vector<Point> head_of(const Drawing& arrow);
/// Closed paths around the cells, so far inside their edges.
std::vector<std::vector<Point>> outlines_of(const Cells& cells, double inset);

/// One drawing for each place of a circle, a rectangle or a text, and any other as it is.
Drawings singly(const Drawing& drawing);
/// The same, with a square for each cell of a shade.
Drawings as_shapes(const Drawing& drawing);

/// How SVG spells each of `Drawing::Ends` and of `Lettering::Align`.
inline constexpr std::array<std::string_view, 3> svg_line_caps{"round", "butt", "square"};
inline constexpr std::array<std::string_view, 3> svg_text_anchors{"start", "middle", "end"};

/// As the text format has them, in the order of `Drawing::Shape`.
inline constexpr std::array<std::string_view, 9> drawing_shapes{
    "line", "arrow", "polygon", "circle", "rectangle", "text", "shade", "cage", "border"};
inline std::string_view name_of(Drawing::Shape shape) {
  return drawing_shapes.at(static_cast<std::size_t>(shape));
}

}  // namespace nobodyhome
