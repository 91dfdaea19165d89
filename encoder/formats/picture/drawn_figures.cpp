#include <cmath>

#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {
namespace {

Cell nearest_cell(Point point) {
  return {static_cast<int>(std::floor(point.y)) + 1, static_cast<int>(std::floor(point.x)) + 1};
}

Figures cage_figures(const Drawing& cage) {
  Figure total{Role::total, FigureKind::text, {std::ranges::min(cage.cells)}, 0.24, white, "",
               cage.text,   cage.ink};
  total.shift = {0.07 * static_cast<double>(cage.text.size()) - 0.44, -0.34};
  return {{Role::border, FigureKind::cage, cage.cells, 0.82, "", cage.colour}, total};
}

}  // namespace

Figures figures_of(const Drawing& drawing) {
  using enum Drawing::Shape;
  if (drawing.shape == cage) return cage_figures(drawing);
  Figures shades;
  for (const Cell cell : drawing.cells)
    shades.push_back({Role::area, FigureKind::shade, {cell}, 1, drawing.fill});
  if (drawing.shape == shade) return shades;

  constexpr std::array kinds{FigureKind::line,   FigureKind::arrow,  FigureKind::polygon,
                             FigureKind::circle, FigureKind::square, FigureKind::text};
  Figure figure{Role::path,   kinds.at(static_cast<std::size_t>(drawing.shape)),
                {},           drawing.width,
                drawing.fill, drawing.colour,
                drawing.text, drawing.ink};
  std::ranges::transform(drawing.points, std::back_inserter(figure.cells), nearest_cell);
  if (drawing.shape <= polygon) {
    figure.points = drawing.points;
    if (drawing.shape == polygon) figure.role = Role::area;
  } else {
    if (drawing.size.x == 0) return {};
    figure.shift = drawing.points.front() - centre_of(figure.cells.front());
    figure.size = drawing.size.x;
    figure.aspect = drawing.size.y / drawing.size.x;
    figure.angle = static_cast<int>(drawing.angle);
    figure.role = drawing.shape != text && figure.shift == Point() ? Role::shape : Role::mark;
  }
  if (drawing.layer == Drawing::Layer::over) figure.role = Role::mark;
  if (drawing.layer == Drawing::Layer::under) figure.role = std::min(figure.role, Role::shape);
  return {figure};
}

}  // namespace nobodyhome
