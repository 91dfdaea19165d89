#include "encoder/formats/picture/scene.hpp"

#include <cmath>

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

using Outline = std::vector<Point>;

Point way_between(Cell from, Cell to) { return unit(centre_of(to) - centre_of(from)); }

Drawing arrow_through(Outline points, double width, std::string colour, double head) {
  Drawing arrow = line_through(std::move(points), width, std::move(colour));
  arrow.shape = Drawing::Shape::arrow;
  arrow.head = head;
  return arrow;
}

Outline chevron(Point tip, Point way, double side) {
  return head_of(arrow_through({tip - way, tip}, 0, "", side));
}

Outline path_of(const Figure& figure, const Layout& layout) {
  Outline path(figure.cells.size());
  // A diagonal runs between the corner places, and is cut off at the grid's corners.
  std::ranges::transform(figure.cells, path.begin(), [&](Cell cell) {
    return Point{std::clamp<double>(centre_of(cell).x, 0, layout.columns()),
                 std::clamp<double>(centre_of(cell).y, 0, layout.rows())};
  });
  return path;
}

Drawings strokes_of(const Figure& figure, const Layout& layout) {
  Outline path = path_of(figure, layout);
  Drawings strokes;
  if (figure.kind == FigureKind::line) {
    strokes = {line_through(path, figure.size, figure.outline)};
  } else if (figure.kind == FigureKind::arrow) {
    // Short of the centre, so that arrows which end in one cell stay apart.
    path.back() = path.back() - (0.1 - figure.size) * unit(path.back() - path[path.size() - 2]);
    strokes = {arrow_through(path, figure.size, figure.outline, std::max(0.25, 2 * figure.size))};
  } else {
    const Point way = way_between(figure.cells[0], figure.cells[1]);
    const auto along = [&](double length) {
      return figure.centre() + length * Point{-way.y, way.x};
    };
    const auto stroke = [&](Outline points, double width) {
      strokes.push_back(line_through(std::move(points), width, figure.outline));
    };
    if (figure.kind == FigureKind::wall) stroke({along(-0.5), along(0.5)}, figure.size);
    for (const double side :
         figure.kind == FigureKind::door ? std::vector{-1.0, 1.0} : std::vector<double>())
      stroke({along(0.5 * side), along(0.32 * side)}, figure.size);
    if (figure.kind == FigureKind::door)
      stroke(chevron(figure.centre() + 0.09 * way, way, 0.24), 0.6 * figure.size);
  }
  Drawings all = figure.casing.empty() ? Drawings() : strokes;
  for (Drawing& casing : all) {
    casing.colour = figure.casing;
    casing.width += 0.05;
  }
  all.insert(all.end(), strokes.begin(), strokes.end());
  if (figure.hollow) all.push_back(line_through(path, 0.47 * figure.size, white));
  return all;
}

Drawing shape_of(const Figure& figure) {
  const bool is_round = figure.kind == FigureKind::circle || figure.kind == FigureKind::pill;
  Drawing shape = Drawing::of(is_round ? Drawing::Shape::circle : Drawing::Shape::rectangle);
  shape.points = {figure.centre()};
  shape.size = {figure.size, figure.size * figure.aspect};
  shape.fill = figure.fill;
  shape.colour = figure.outline;
  shape.width = figure.stroke;
  shape.angle = figure.angle;
  return shape;
}

Drawings pill_of(const Figure& figure, const Layout& layout) {
  const Outline path = path_of(figure, layout);
  const Point span = path.back() - path.front();
  const auto steps = static_cast<double>(path.size() - 1);
  if ((span.x != 0 && span.y != 0) || std::abs(span.x + span.y) != steps)
    return {line_through(path, figure.size, figure.outline),
            line_through(path, figure.size - 2 * figure.stroke, figure.fill)};
  Drawing pill = shape_of(figure);
  pill.size = {figure.size + std::abs(span.x), figure.size + std::abs(span.y)};
  return {pill};
}

Drawings cage_of(const Figure& figure) {
  Drawing cage = Drawing::of(Drawing::Shape::cage);
  cage.cells = figure.cells;
  cage.colour = figure.outline;
  const bool has_its_own_width = figure.stroke != Figure().stroke;
  if (figure.size == cage_size && figure.fill.empty() && !has_its_own_width) return {cage};
  Drawings lines;
  for (Outline& outline : outlines_of(figure.cells, (1 - figure.size) / 2)) {
    Drawing& line =
        lines.emplace_back(line_through(std::move(outline), figure.stroke, cage.colour));
    line.dashes = {0.08, 0.05};
    line.ends = Drawing::Ends::flat;
    line.fill = figure.fill;
  }
  return lines;
}

// Lines of text, made small enough for the room.
void add_label(Drawings& drawings, const Figure& figure, double size, double room) {
  std::vector<std::string_view> lines;
  for (std::string_view text = figure.text; !text.empty();) lines.push_back(take_line(text));
  for (const std::string_view line : lines) {
    constexpr double digit_width = 0.56;
    const auto characters = static_cast<double>(code_points(line).value_or(U"").size());
    size = std::min({size, room / (digit_width * std::max(characters, 1.0)),
                     room / static_cast<double>(lines.size())});
  }
  Drawing label = Drawing::of(Drawing::Shape::text);
  label.points = {figure.centre() - Point{0, size * static_cast<double>(lines.size() - 1) / 2}};
  for (const std::string_view line : lines) {
    label.label = {.text = std::string(line), .ink = figure.ink, .size = size};
    // SudokuPad's white outline would blot out a small, dark shape.
    if (figure.kind != FigureKind::text) label.label.halo = "";
    drawings.push_back(label);
    label.points.front().y += size;
  }
}

Drawings parts_of(const Figure& figure, const Layout& layout) {
  using enum FigureKind;
  Drawings parts;
  if (figure.kind == pill) return pill_of(figure, layout);
  if (figure.kind == cage) return cage_of(figure);
  if (figure.kind == shade) return {shape_of(figure)};
  if (figure.kind == small_arrow) {
    const Point from = centre_of(figure.cells[0]) + figure.shift;
    const Point way = way_between(figure.cells[0], figure.cells[1]);
    return {arrow_through({from + 0.34 * figure.size * way, from + 0.64 * figure.size * way}, 0.035,
                          figure.outline, 0.14)};
  }
  if (figure.kind == inward_chevrons || figure.kind == outward_chevrons) {
    const bool outward = figure.kind == outward_chevrons;
    for (const Cell neighbour : std::span(figure.cells).subspan(1)) {
      const Point out = way_between(figure.cells.front(), neighbour);
      const Point tip = centre_of(figure.cells.front()) + (outward ? 0.45 : 0.35) * out;
      parts.push_back(
          line_through(chevron(tip, (outward ? 1 : -1) * out, 0.13), 0.03, figure.outline));
    }
  } else if (figure.kind == circle || figure.kind == square) {
    parts = {shape_of(figure)};
    add_label(parts, figure, std::min(0.45, (figure.outline.empty() ? 1 : 0.8) * figure.size),
              (figure.outline.empty() ? 1 : 0.72) * figure.size);
  } else if (figure.kind == text) {
    const bool is_a_note = figure.size < 0.3 && figure.role != Role::mark;
    add_label(parts, figure, figure.size, is_a_note ? 0.9 : layout.columns());
    if (figure.role != Role::total || parts.empty()) return parts;
    Drawing& ground = *parts.insert(parts.begin(), shape_of(figure));
    const auto characters = static_cast<double>(code_points(figure.text).value_or(U"").size());
    ground.size = {std::min(0.58 * figure.size * characters + 0.03, 0.93), figure.size};
    ground.fill = white;
  } else {
    return strokes_of(figure, layout);
  }
  return parts;
}

Drawing::Layer layer_of(const Figure& figure) {
  using enum Drawing::Layer;
  if (figure.role == Role::area || (figure.role == Role::shape && figure.outline.empty()))
    return under;
  // SudokuPad would draw a thin arrow below the wide lines of its own layer.
  if (figure.role == Role::border || figure.kind == FigureKind::arrow) return cages;
  if (figure.role == Role::digit) return digits;
  return figure.role == Role::path ? lines : over;
}

}  // namespace

Drawings drawings_of(const Figure& figure, const Layout& layout) {
  Drawings parts = parts_of(figure, layout);
  for (Drawing& part : parts) part.layer = layer_of(figure);
  return parts;
}

std::optional<Drawing> as_one_cage(const Portrait& portrait) {
  const Figures& figures = portrait.figures;
  if (figures.empty() || figures.front().kind != FigureKind::cage || portrait.restyle.size ||
      std::ranges::any_of(figures, &Figure::added))
    return std::nullopt;
  Drawing cage = cage_of(figures.front()).front();
  cage.label.text = figures.back().text;
  cage.label.ink = figures.back().ink;
  return cage.shape == Drawing::Shape::cage ? std::optional(cage) : std::nullopt;
}

Drawings scene_of(const Layout& layout, const Portraits& portraits,
                  const std::vector<const Drawing*>& own, Figures further) {
  Drawings scene;
  // The setter's drawings lie below the clues, unless they are meant to be on top.
  const auto add_own = [&](bool on_top) {
    for (const Drawing* drawing : own) {
      if ((drawing->layer >= Drawing::Layer::over) == on_top)
        std::ranges::move(as_shapes(*drawing), std::back_inserter(scene));
    }
  };
  add_own(false);
  for (const Portrait& portrait : portraits) {
    if (std::optional<Drawing> cage = as_one_cage(portrait)) {
      scene.push_back(std::move(*cage));
    } else {
      further.insert(further.end(), portrait.figures.begin(), portrait.figures.end());
    }
  }
  std::ranges::stable_sort(further, is_drawn_before);
  for (const Figure& figure : further)
    std::ranges::move(drawings_of(figure, layout), std::back_inserter(scene));
  add_own(true);
  sort_from_the_bottom(scene);
  return scene;
}

void sort_from_the_bottom(Drawings& drawings) {
  std::ranges::stable_sort(drawings, {}, [](const Drawing& drawing) {
    return std::tuple(drawing.layer, drawing.covers_cells(), !drawing.is_a_path(),
                      drawing.shape != Drawing::Shape::arrow);
  });
}

}  // namespace nobodyhome
