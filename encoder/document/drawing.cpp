#include "encoder/document/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace nobodyhome {

double angle_of(Point way) { return std::atan2(way.y, way.x) / radians(1); }

Point unit(Point way) {
  const double length = std::hypot(way.x, way.y);
  return length == 0 ? Point{1, 0} : (1 / length) * way;
}

Cell cell_at(Point point) {
  return {static_cast<int>(std::floor(point.y)) + 1, static_cast<int>(std::floor(point.x)) + 1};
}

Drawing Drawing::of(Shape shape) {
  Drawing drawing{.shape = shape, .width = 1.0 / 32};
  if (drawing.is_a_path()) drawing.layer = Layer::lines;
  if (shape == Shape::line) drawing.width = 0.15;
  if (shape == Shape::arrow) drawing.width = 0.05;
  if (shape >= Shape::polygon && shape <= Shape::rectangle) drawing.fill = white;
  if (shape == Shape::text || shape == Shape::shade) drawing.colour = "";
  if (shape == Shape::shade) drawing.fill = "#CFCFCF";
  if (shape == Shape::shade) drawing.layer = Layer::under;
  if (shape == Shape::cage) drawing.layer = Layer::cages;
  if (shape == Shape::border) drawing.layer = Layer::grid;
  if (shape == Shape::circle || shape == Shape::rectangle) drawing.label.size = 0.35;
  return drawing;
}

Point Drawing::box() const {
  if (shape != Shape::text) return size.value_or(Point{0.5, 0.5});
  const bool has_several_lines = label.text.find('\n') != std::string::npos;
  return size.value_or(Point{0, (has_several_lines ? 2.2 : 1.5) * label.size});
}

Point Drawing::label_centre() const {
  const bool has_several_lines = label.text.find('\n') != std::string::npos;
  const double drop = 0.06 * box().y - 0.09 * label.size;
  return points.front() +
         Point{0, drop + (has_several_lines ? 1.05 * label.size - box().y / 2 : 0)};
}

Drawing line_through(std::vector<Point> points, double width, std::string colour) {
  Drawing line = Drawing::of(Drawing::Shape::line);
  line.points = std::move(points);
  line.width = width;
  line.colour = std::move(colour);
  return line;
}

std::vector<Point> head_of(const Drawing& arrow) {
  const Point way = unit(arrow.points.back() - arrow.points[arrow.points.size() - 2]);
  // The point of the outline reaches a little further than that.
  const Point tip = arrow.points.back() - arrow.width * way;
  const Point across{-way.y, way.x};
  const double back = arrow.head / std::sqrt(2);
  return {tip - back * (way + across), tip, tip - back * (way - across)};
}

// Follows the edges with the cells on the right hand, and notes each turn.
std::vector<std::vector<Point>> outlines_of(const Cells& cells, double inset) {
  constexpr std::array<Step, 4> around{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  const std::set<Cell> inside(cells.begin(), cells.end());
  std::set<std::pair<Cell, int>> edges;
  for (const Cell cell : inside) {
    for (int side = 0; side < 4; ++side) {
      if (!inside.contains(cell + around.at(side))) edges.emplace(cell, side);
    }
  }
  std::vector<std::vector<Point>> outlines;
  while (!edges.empty()) {
    std::vector<Point>& outline = outlines.emplace_back();
    auto [cell, side] = *edges.begin();
    while (edges.erase({cell, side}) > 0) {
      const Step out = around.at(side);
      const Step along = around.at((side + 1) % 4);
      const auto turn_at = [&, from = cell](double ahead) {
        outline.push_back(centre_of(from) +
                          (0.5 - inset) * (centre_of(from + out) - centre_of(from)) +
                          ahead * (centre_of(from + along) - centre_of(from)));
      };
      if (!inside.contains(cell + along)) {
        turn_at(0.5 - inset);
        side = (side + 1) % 4;
      } else if (inside.contains(cell + along + out)) {
        turn_at(0.5 + inset);
        cell = cell + along + out;
        side = (side + 3) % 4;
      } else {
        cell = cell + along;
      }
    }
    outline.push_back(Point(outline.front()));
  }
  return outlines;
}

Drawings singly(const Drawing& drawing) {
  if (drawing.is_a_path() || drawing.covers_cells()) return {drawing};
  Drawing one = drawing;
  Drawings all;
  for (const Point point : drawing.points) {
    one.points = {point};
    all.push_back(one);
  }
  return all;
}

Drawings as_shapes(const Drawing& drawing) {
  if (drawing.shape != Drawing::Shape::shade) return singly(drawing);
  Drawing squares = drawing;
  squares.shape = Drawing::Shape::rectangle;
  squares.size = {1, 1};
  squares.cells.clear();
  std::ranges::transform(drawing.cells, std::back_inserter(squares.points), centre_of);
  return singly(squares);
}

}  // namespace nobodyhome
