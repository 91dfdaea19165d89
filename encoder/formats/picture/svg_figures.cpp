#include "encoder/formats/picture/svg_figures.hpp"

#include <array>
#include <cmath>

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

using Path = SvgCanvas::Path;

constexpr std::array<Step, 4> around{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

constexpr Point as_point(Step step) {
  return {static_cast<double>(step.columns), static_cast<double>(step.rows)};
}
constexpr Point turned(Point p) { return {-p.y, p.x}; }

Point unit(Point p) {
  const double length = std::hypot(p.x, p.y);
  return length == 0 ? Point{1, 0} : (1 / length) * p;
}

Path path_of(const Figure& figure) {
  if (!figure.points.empty()) return figure.points;
  Path path;
  for (const Cell cell : figure.cells) path.push_back(centre_of(cell));
  return path;
}

Path arrow_head(Point tip, Point direction, double length) {
  return {tip - length * (direction + turned(direction)), tip,
          tip - length * (direction - turned(direction))};
}

void draw_line(SvgCanvas& canvas, const Layout& layout, const Figure& figure) {
  Path path = path_of(figure);
  // A diagonal runs between the corner places, and is cut off at the grid's corners.
  if (figure.points.empty() && path.size() == 2 &&
      std::abs(path[0].x - path[1].x) > layout.columns()) {
    const auto edge = static_cast<double>(layout.columns());
    for (Point& point : path)
      point = {std::clamp(point.x, 0.0, edge), std::clamp(point.y, 0.0, edge)};
  }
  if (figure.cased) canvas.strokes({path}, figure.size + 0.05, white);
  canvas.strokes({path}, figure.size, figure.outline);
  if (figure.hollow) canvas.strokes({path}, figure.size - 0.16, white);
}

void draw_arrow(SvgCanvas& canvas, const Figure& figure) {
  Path path = path_of(figure);
  const Point direction = unit(path.back() - path[path.size() - 2]);
  // Short of the centre, so that arrows which end in one cell stay apart.
  if (figure.points.empty()) path.back() = path.back() - 0.1 * direction;
  const std::vector<Path> paths{
      path, arrow_head(path.back(), direction, std::max(0.16, 1.5 * figure.size))};
  if (figure.cased) canvas.strokes(paths, figure.size + 0.05, white);
  canvas.strokes(paths, figure.size, figure.outline);
}

void draw_cage(SvgCanvas& canvas, const Figure& figure) {
  const double inset = figure.size / 2;
  const Cells cells = distinct(figure.cells);
  const auto inside = [&](Cell cell) { return std::ranges::binary_search(cells, cell); };
  std::vector<Path> edges;
  for (const Cell cell : cells) {
    for (const Step out : around) {
      if (inside(cell + out)) continue;
      Path& edge = edges.emplace_back();
      // An edge stops short of an outer corner, and runs on into an inner one.
      for (const Step along : {Step{out.columns, out.rows}, Step{-out.columns, -out.rows}}) {
        const double if_open = inside(cell + along + out) ? 1 - inset : 0.5;
        edge.push_back(centre_of(cell) + inset * as_point(out) +
                       (inside(cell + along) ? if_open : inset) * as_point(along));
      }
    }
  }
  canvas.strokes(edges, 0.02, figure.outline, SvgCanvas::Ends::dashed);
}

void draw_chevrons(SvgCanvas& canvas, const Figure& figure) {
  const Cell cell = figure.cells.front();
  const bool outward = figure.kind == FigureKind::outward_chevrons;
  std::vector<Path> heads;
  for (const Cell neighbour : std::span(figure.cells).subspan(1)) {
    const Point out = as_point(neighbour - cell);
    heads.push_back(arrow_head(centre_of(cell) + (outward ? 0.45 : 0.35) * out,
                               (outward ? 1 : -1) * out, 0.09));
  }
  canvas.strokes(heads, 0.025, figure.outline);
}

// Lines of text, made small enough for the room.
void draw_label(SvgCanvas& canvas, Point centre, std::string_view text, std::string_view ink,
                double size, double room, int angle = 0) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  for (const std::string_view line : lines) {
    constexpr double digit_width = 0.56;
    const auto characters = static_cast<double>(code_points(line).value_or(U"").size());
    size = std::min({size, room / (digit_width * std::max(characters, 1.0)),
                     room / static_cast<double>(lines.size())});
  }
  centre.y -= size * static_cast<double>(lines.size() - 1) / 2;
  for (const std::string_view line : lines) {
    canvas.text(centre, size, ink, line, angle);
    centre.y += size;
  }
}

}  // namespace

void draw_figure(SvgCanvas& canvas, const Layout& layout, const Figure& figure) {
  if (figure.cells.empty()) return;
  const Point centre = figure.centre();
  switch (figure.kind) {
    case FigureKind::shade:
      canvas.box(centre, {1, figure.aspect}, 0, figure.fill);
      break;
    case FigureKind::line:
      draw_line(canvas, layout, figure);
      break;
    case FigureKind::arrow:
      draw_arrow(canvas, figure);
      break;
    case FigureKind::pill:
      canvas.strokes({path_of(figure)}, figure.size + 0.05, figure.outline);
      canvas.strokes({path_of(figure)}, figure.size - 0.05, figure.fill);
      break;
    case FigureKind::polygon:
      canvas.polygon(figure.points, figure.fill, figure.outline);
      break;
    case FigureKind::cage:
      draw_cage(canvas, figure);
      break;
    case FigureKind::inward_chevrons:
    case FigureKind::outward_chevrons:
      draw_chevrons(canvas, figure);
      break;
    case FigureKind::small_arrow: {
      const Point from = centre_of(figure.cells[0]) + figure.shift;
      const Point direction = unit(as_point(figure.cells[1] - figure.cells[0]));
      const Point tip = from + 0.62 * direction;
      canvas.strokes({{from + 0.34 * direction, tip}, arrow_head(tip, direction, 0.09)}, 0.03,
                     figure.outline);
      break;
    }
    case FigureKind::circle:
    case FigureKind::square:
      canvas.box(centre, {figure.size, figure.size * figure.aspect},
                 figure.kind == FigureKind::circle ? 1 : 0, figure.fill, figure.outline,
                 figure.angle);
      draw_label(canvas, centre, figure.text, figure.ink,
                 std::min(0.45, (figure.outline.empty() ? 1 : 0.8) * figure.size),
                 (figure.outline.empty() ? 1 : 0.72) * figure.size);
      break;
    case FigureKind::text:
      if (figure.role == Role::total && !figure.text.empty())
        canvas.box(
            centre,
            {0.58 * figure.size * static_cast<double>(figure.text.size()) + 0.03, figure.size}, 0,
            figure.fill);
      draw_label(canvas, centre, figure.text, figure.ink, figure.size,
                 figure.size < 0.3 && figure.role != Role::mark ? 0.9 : layout.columns(),
                 figure.angle);
      break;
  }
}

}  // namespace nobodyhome
