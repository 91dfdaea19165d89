#include "encoder/formats/fpuzzles/drawings.hpp"

#include <fmt/format.h>

#include <cmath>

#include "encoder/formats/sudokupad/habits.hpp"

namespace nobodyhome {
namespace {

double rounded(double size) { return std::round(1000 * size) / 1000; }
std::string or_transparent(const std::string& colour) {
  return colour.empty() ? "#FFFFFF00" : colour;
}

// An entry stands at the mean of its cells, so naming some of them several times moves it.
Cells cells_with_mean(Point at) {
  constexpr int most_cells = 24;
  constexpr double close_enough = 0.013;
  const Point wanted{std::max(at.x + 0.5, 0.0), std::max(at.y + 0.5, 0.0)};
  const auto misses = [&](int count, double value) {
    return std::abs(std::round(count * value) / count - value) > close_enough;
  };
  int count = 1;
  while (count < most_cells && (misses(count, wanted.x) || misses(count, wanted.y))) ++count;
  const auto rows = static_cast<int>(std::lround(count * wanted.y));
  const auto columns = static_cast<int>(std::lround(count * wanted.x));
  Cells cells;
  for (int i = 0; i < count; ++i) cells.push_back({(rows + i) / count, (columns + i) / count});
  return cells;
}

bool is_near_a_centre(Point point) {
  const Point off = point - centre_of(cell_at(point));
  return std::hypot(off.x, off.y) < 0.01 && std::min(point.x, point.y) > -1;
}

class Sheet {
 public:
  Sheet(OrderedJson& root, const OrderedJson& mark) : root_(root), mark_(mark) {}

  void draw(const Drawing& drawing) {
    using enum Drawing::Shape;
    if (drawing.shape == cage) {
      OrderedJson fields{{"cells", upper_names(drawing.cells)},
                         {"outlineC", or_transparent(drawing.colour)},
                         {"fontC", or_transparent(drawing.label.ink)}};
      if (!drawing.label.text.empty()) fields["value"] = as_cage_label(drawing.label.text);
      add("cage", fields);
    } else if (drawing.shape == border) {
      for (const std::vector<Point>& outline : outlines_of(drawing.cells, 0))
        path(outline, 0.05, drawing.colour);
    } else if (drawing.is_a_path()) {
      strokes(drawing);
    } else {
      for (const Drawing& one : as_shapes(drawing)) shape(one);
    }
  }

 private:
  void add(const char* key, OrderedJson fields) {
    fields.update(mark_);
    root_[key].push_back(std::move(fields));
  }

  void strokes(const Drawing& drawing) {
    std::vector<Point> points = drawing.points;
    if (drawing.shape == Drawing::Shape::polygon) points.push_back(drawing.points.front());
    path(points, drawing.width, drawing.colour);
    if (drawing.shape == Drawing::Shape::arrow)
      path(head_of(drawing), drawing.width, drawing.colour);
  }

  // As far as it joins the centres of cells, it is a line.
  void path(const std::vector<Point>& points, double width, const std::string& colour) {
    const auto rest = std::ranges::find_if_not(points, is_near_a_centre);
    Cells cells;
    std::transform(points.begin(), rest, std::back_inserter(cells), cell_at);
    if (cells.size() > 1 || rest == points.end())
      add("line", {{"lines", OrderedJson::array({upper_names(cells)})},
                   {"outlineC", or_transparent(colour)},
                   {"width", rounded(fpuzzles_line_scale * width)}});
    for (auto to = std::max(rest, points.begin() + 1); to < points.end(); ++to) {
      const Point way = *to - to[-1];
      // SudokuPad takes a pixel off for the outline.
      constexpr double outline = 1 / sudokupad_pixels;
      const Point size{std::hypot(way.x, way.y) + width, width + outline};
      // SudokuPad leaves room for a shape as if it were not turned.
      shape({.shape = Drawing::Shape::rectangle,
             .points = {0.5 * (*to + to[-1])},
             .colour = "",
             .fill = colour,
             .size = way.x == 0 ? Point{size.y, size.x} : size,
             .angle = way.x == 0 ? 0 : angle_of(way)});
    }
  }

  void shape(const Drawing& drawing) {
    OrderedJson fields{{"cells", upper_names(cells_with_mean(drawing.points.front()))},
                       {"fontC", or_transparent(drawing.label.ink)}};
    if (drawing.angle != 0) fields["angle"] = rounded(drawing.angle);
    OrderedJson text = fields;
    text.update({{"value", drawing.label.text},
                 {"size", rounded(std::max(fpuzzles_text_size(drawing.label.size), 0.01))}});
    // SudokuPad takes no size for the text of a shape, so other sizes stand apart.
    const bool holds_its_text =
        drawing.shape != Drawing::Shape::text && drawing.label.size == sudokupad_font;
    if (holds_its_text && !drawing.label.text.empty()) fields["value"] = drawing.label.text;
    // All shapes lie above the lines there, so a wide one that belongs below them is left faded.
    const bool is_ground = drawing.layer == Drawing::Layer::under && drawing.box().x >= 1;
    const std::string fill = drawing.fill == "#CFCFCF" ? "#A0A0A0" : drawing.fill;
    fields.update({{"baseC", or_transparent(is_ground ? fill : unfaded_spelling(drawing.fill))},
                   {"outlineC", or_transparent(drawing.colour)},
                   {"width", rounded(drawing.box().x)},
                   {"height", rounded(drawing.box().y)}});
    if (drawing.shape != Drawing::Shape::text)
      add(drawing.shape == Drawing::Shape::circle ? "circle" : "rectangle", fields);
    if (!holds_its_text && !drawing.label.text.empty()) add("text", text);
  }

  OrderedJson& root_;
  const OrderedJson& mark_;
};

}  // namespace

std::string upper_name(Cell cell) { return fmt::format("R{}C{}", cell.row, cell.column); }

OrderedJson upper_names(const Cells& cells) {
  OrderedJson list = OrderedJson::array();
  for (const Cell cell : cells) list.push_back(upper_name(cell));
  return list;
}

void add_drawing(OrderedJson& root, const Drawing& drawing, const OrderedJson& mark) {
  Sheet(root, mark).draw(drawing);
}

bool fpuzzles_can_draw(const Drawing& drawing) {
  const auto has_a_name = [](Point point) { return std::min(point.x, point.y) >= -0.5; };
  const bool is_a_shade = drawing.shape == Drawing::Shape::shade;
  return drawing.dashes.empty() && (!drawing.is_a_path() || drawing.fill.empty()) &&
         (is_a_shade || drawing.layer == Drawing::of(drawing.shape).layer) &&
         drawing.label.align == Lettering::Align::centre &&
         std::ranges::all_of(drawing.points, has_a_name);
}

}  // namespace nobodyhome
