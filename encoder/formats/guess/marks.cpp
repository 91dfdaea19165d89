#include "encoder/formats/guess/marks.hpp"

#include <fmt/format.h>

#include <cmath>

#include "encoder/base/strings.hpp"

namespace nobodyhome::guess {
namespace {

/// What stands at one centre, edge or corner of a cell: shapes, and any texts on them.
struct Stack {
  std::vector<const Drawing*> shapes;
  std::vector<const Drawing*> texts;

  [[nodiscard]] Mark mark_on(Cells cells) const {
    Mark mark{std::move(cells), {}, {}, shapes};
    mark.parts.insert(mark.parts.end(), texts.begin(), texts.end());
    for (const Drawing* part : mark.parts) {
      if (!part->label.text.empty())
        mark.label += (mark.label.empty() ? "" : " ") + std::string(trimmed(part->label.text));
    }
    return mark;
  }
};

std::string look_of(const Drawing& drawing) {
  if (drawing.shape == Drawing::Shape::text) return drawing.label.ink;
  return fmt::format("{} {} {} {:.0f} {}", name_of(drawing.shape), drawing.fill, drawing.colour,
                     std::min(drawing.box().x, 1.0) * 10, std::lround(drawing.angle) % 90);
}

std::string colour_of(const Drawing& drawing) {
  if (drawing.shape == Drawing::Shape::text) return drawing.label.ink;
  const bool is_hollow = drawing.fill.empty() || common_name_of(drawing.fill) == "white";
  return is_hollow && !drawing.colour.empty() && drawing.box().x >= 0.5 ? drawing.colour
                                                                        : drawing.fill;
}

// The way in which a sign points.
std::optional<Step> way_of(std::string_view label) {
  constexpr auto signs = std::to_array<std::pair<std::string_view, Step>>({{">", {0, 1}},
                                                                           {"<", {0, -1}},
                                                                           {"^", {-1, 0}},
                                                                           {"∧", {-1, 0}},
                                                                           {"v", {1, 0}},
                                                                           {"∨", {1, 0}},
                                                                           {"↖", {-1, -1}},
                                                                           {"↗", {-1, 1}},
                                                                           {"↙", {1, -1}},
                                                                           {"↘", {1, 1}}});
  for (const auto& [sign, way] : signs) {
    if (label.find(sign) != npos) return way;
  }
  return std::nullopt;
}

Step step_along(Point way) {
  const Point one = unit(way);
  return {static_cast<int>(std::lround(1.2 * one.y)), static_cast<int>(std::lround(1.2 * one.x))};
}

class Finder {
 public:
  Finder(const Drawings& drawings, const Layout& layout) : layout_(layout) {
    add_line_families(families_, drawings, layout);
    for (const Drawing& drawing : drawings) sort(drawing);
    for (const auto& [place, stack] : outside_) add_outside(place, stack);
    for (const auto& [halves, stack] : between_) add_between(halves, stack);
    for (const auto& [look, marks] : in_cells_) add_in_cells(look, marks);
  }

  Families families() && { return std::move(families_); }

 private:
  // A point in half cells. The digits of a quadruple stand a little off their corner.
  static std::optional<Cell> halves_of(Point point, double slack) {
    const Cell halves{static_cast<int>(std::lround(2 * point.y)),
                      static_cast<int>(std::lround(2 * point.x))};
    const Point off = point - 0.5 * Point{1.0 * halves.column, 1.0 * halves.row};
    return std::max(std::abs(off.x), std::abs(off.y)) <= slack ? std::optional(halves)
                                                               : std::nullopt;
  }

  // The cells that touch such a point; none if one is missing.
  [[nodiscard]] Cells cells_around(Cell halves) const {
    const Cells cells = Block{{(halves.row + 1) / 2, (halves.column + 1) / 2},
                              {halves.row / 2 + 1, halves.column / 2 + 1}}
                            .cells();
    return std::ranges::all_of(cells, [&](Cell cell) { return layout_.contains(cell); }) ? cells
                                                                                         : Cells();
  }

  void sort(const Drawing& drawing) {
    using enum Drawing::Shape;
    if (drawing.shape == cage) {
      const bool is_plain = drawing.label.text.empty() || parse_number(drawing.label.text);
      add_mark(families_, Form::cage, drawing.colour + (is_plain ? "" : " other"), drawing.colour,
               {drawing.cells, {}, drawing.label.text, {&drawing}});
    }
    if (drawing.covers_cells()) return;
    if (drawing.is_a_path()) return sort_path(drawing);
    const bool is_a_text = drawing.shape == text;
    const Cell place = cell_at(drawing.points.front());
    const std::optional<Cell> halves = halves_of(drawing.points.front(), is_a_text ? 0.24 : 0.18);
    const bool is_off_centre = halves && (halves->row % 2 == 0 || halves->column % 2 == 0);
    if (is_off_centre && drawing.box().x < 0.9 && !cells_around(*halves).empty()) {
      (is_a_text ? between_[*halves].texts : between_[*halves].shapes).push_back(&drawing);
    } else if (!layout_.contains(place)) {
      (is_a_text ? outside_[place].texts : outside_[place].shapes).push_back(&drawing);
    } else if (Cells cells = cells_under(drawing, layout_); !is_a_text && !cells.empty()) {
      in_cells_[look_of(drawing)].push_back({std::move(cells), {}, drawing.label.text, {&drawing}});
    }
  }

  // A short arrow may belong to a number outside, and a small angle may be an inequality sign.
  void sort_path(const Drawing& path) {
    const std::vector<Point>& points = path.points;
    const Point span = points.back() - points.front();
    if (path.shape == Drawing::Shape::arrow && std::hypot(span.x, span.y) < 1.2) {
      const Step way = step_along(span);
      Point at = points.front() - 0.1 * unit(span);
      if (!layout_.contains(cell_at(at + unit(span)))) at = at + 0.5 * unit(span);
      const Cell first = cell_at(at + (way.rows != 0 && way.columns != 0 ? 1.0 : 0.7) * unit(span));
      if (layout_.contains(first) && !layout_.contains(first + -1 * way))
        arrows_[first + -1 * way].emplace_back(&path, way);
    }
    if (path.shape != Drawing::Shape::line || points.size() != 3 ||
        std::hypot(span.x, span.y) > 0.7)
      return;
    if (cell_at(points[0]) == cell_at(points[1])) chevrons_[cell_at(points[1])].push_back(&path);
    const Point back = 0.5 * (points[0] + points[2]);
    const std::optional<Cell> halves = halves_of(0.5 * (back + points[1]), 0.06);
    if (halves) add_sign(cells_around(*halves), step_along(points[1] - back), path.colour, {&path});
  }

  void add_sign(Cells pair, Step way, const std::string& colour,
                std::vector<const Drawing*> parts) {
    if (pair.size() != 2) return;
    if (pair[0] + way != pair[1]) std::swap(pair[0], pair[1]);
    if (pair[0] + way == pair[1])
      add_mark(families_, Form::sign_on_edge, colour, colour, {pair, {}, {}, std::move(parts)});
  }

  void add_between(Cell halves, const Stack& stack) {
    const Cells cells = cells_around(halves);
    // Two dots may share an edge.
    for (const Drawing* shape :
         stack.shapes.empty() ? std::vector{stack.texts.front()} : stack.shapes) {
      Mark mark = (stack.shapes.empty() ? stack : Stack{{shape}, stack.texts}).mark_on(cells);
      const bool has_a_letter = !mark.label.empty() && !is_ascii_digit(mark.label.front());
      if (const std::optional<Step> way = way_of(mark.label)) {
        const double angle =
            radians(shape->angle + angle_of({1.0 * way->columns, 1.0 * way->rows}));
        add_sign(cells, step_along({std::cos(angle), std::sin(angle)}), shape->label.ink,
                 mark.parts);
      }
      if (mark.label == "v" || !way_of(mark.label))
        add_mark(families_, cells.size() == 2 ? Form::edge : Form::corner,
                 has_a_letter ? "letter" + shape->label.ink : look_of(*shape),
                 has_a_letter ? "" : colour_of(*shape), std::move(mark));
    }
  }

  void add_outside(Cell place, const Stack& stack) {
    Mark mark = stack.mark_on({});
    mark.origin = {place};
    std::optional<Step> way = way_of(mark.label);
    if (way) std::erase_if(mark.label, [](char c) { return !is_ascii_digit(c); });
    if (const auto arrow = arrows_.find(place); arrow != arrows_.end()) {
      mark.parts.push_back(arrow->second.front().first);
      way = arrow->second.front().second;
    }
    if (mark.label.empty() || !is_ascii_digit(mark.label.front())) return;
    const bool is_slanted = way && way->rows != 0 && way->columns != 0;
    if (is_slanted) mark.cells = {place + *way};
    if (is_slanted ? !layout_.contains(mark.cells.front()) : !layout_.is_beside_a_line(place))
      return;
    const Drawing& first = *mark.parts.front();
    add_mark(families_, is_slanted ? Form::outside_diagonal : Form::outside,
             first.colour + (stack.texts.empty() ? first : *stack.texts.front()).label.ink, "",
             std::move(mark));
  }

  void add_in_cells(const std::string& look, const std::vector<Mark>& marks) {
    const std::string colour = colour_of(*marks.front().parts.front());
    Mark all;
    std::map<Cell, const Mark*> rest;
    for (const Mark& mark : marks) {
      for (const Cell cell : mark.cells) {
        if (!rest.emplace(cell, &mark).second) continue;
        Mark one{{cell}, {}, mark.label, mark.parts};
        one.parts.insert(one.parts.end(), chevrons_[cell].begin(), chevrons_[cell].end());
        add_mark(families_, Form::cell, look, colour, std::move(one));
        all.cells.push_back(cell);
        all.parts.push_back(mark.parts.front());
      }
    }
    add_mark(families_, Form::all_cells, look, colour, all);
    std::map<Cells, Mark> first_with_shape;
    while (!rest.empty()) {
      Mark patch{{rest.begin()->first}, {}, {}, rest.begin()->second->parts};
      rest.erase(rest.begin());
      for (std::size_t i = 0; i < patch.cells.size(); ++i) {
        for (const Cell next : layout_.neighbours(patch.cells[i])) {
          const auto found = rest.extract(next);
          if (!found) continue;
          patch.cells.push_back(next);
          patch.parts.push_back(found.mapped()->parts.front());
        }
      }
      Cells shape = patch.cells = distinct(patch.cells);
      for (Cell& cell : shape) cell = Cell() + (cell - patch.cells.front());
      if (const auto [first, is_new] = first_with_shape.emplace(shape, patch); !is_new) {
        Mark copy{patch.cells, first->second.cells, {}, patch.parts};
        copy.parts.insert(copy.parts.end(), first->second.parts.begin(), first->second.parts.end());
        add_mark(families_, Form::copy, look, colour, std::move(copy));
      }
      add_mark(families_, Form::patch, look, colour, std::move(patch));
    }
  }

  const Layout& layout_;
  Families families_;
  std::map<Cell, Stack> outside_;
  /// By their point in half cells.
  std::map<Cell, Stack> between_;
  std::map<std::string, std::vector<Mark>> in_cells_;
  std::map<Cell, std::vector<const Drawing*>> chevrons_;
  /// By the place outside from which they point.
  std::map<Cell, std::vector<std::pair<const Drawing*, Step>>> arrows_;
};

}  // namespace

void add_mark(Families& families, Form form, const std::string& look, const std::string& colour,
              Mark mark) {
  families.try_emplace({form, look}, Family{form, colour})
      .first->second.marks.push_back(std::move(mark));
}

Cells cells_under(const Drawing& shape, const Layout& layout) {
  Point box = shape.box();
  if (std::min(box.x, box.y) < 0.45) return {};
  if (std::lround(shape.angle) % 180 != 0) std::swap(box.x, box.y);
  const Point reach{(std::max(std::ceil(box.x - 0.1), 1.0) - 1) / 2,
                    (std::max(std::ceil(box.y - 0.1), 1.0) - 1) / 2};
  const Point corner = shape.points.front() - reach;
  const Point off = corner - centre_of(cell_at(corner));
  const Block block{cell_at(corner), cell_at(shape.points.front() + reach)};
  if (std::hypot(off.x, off.y) > 0.1 || !layout.contains(block.first) ||
      !layout.contains(block.last))
    return {};
  return block.cells();
}

Families families_in(const Drawings& drawings, const Layout& layout) {
  return Finder(drawings, layout).families();
}

}  // namespace nobodyhome::guess
