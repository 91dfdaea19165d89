#include <fmt/format.h>

#include <cmath>

#include "encoder/formats/branching_lines.hpp"
#include "encoder/formats/guess/marks.hpp"

namespace nobodyhome::guess {
namespace {

using Marks = std::vector<Mark>;

bool is_on_a_grid_line(Point point) {
  const Point off = point - centre_of(cell_at(point));
  return std::max(std::abs(off.x), std::abs(off.y)) > 0.47;
}

// None if it leaves the grid.
Cells cells_along(const Drawing& line, const Layout& layout) {
  std::vector<Point> points = line.points;
  // An arrow may start at the very rim of its bulb's cell.
  if (line.shape == Drawing::Shape::arrow && is_on_a_grid_line(points[0]))
    points[0] = points[0] - 0.1 * unit(points[1] - points[0]);
  std::erase_if(points, is_on_a_grid_line);
  Cells cells;
  for (const Point point : points) {
    const Cell next = cell_at(point);
    if (!layout.contains(next)) return {};
    const Step way = next - (cells.empty() ? next : cells.back());
    const int length = std::max(std::abs(way.rows), std::abs(way.columns));
    const bool is_straight =
        way.rows == 0 || way.columns == 0 || std::abs(way.rows) == std::abs(way.columns);
    for (int i = 1; is_straight && i < length; ++i)
      cells.push_back(cells.back() + Step{way.rows / length, way.columns / length});
    if (cells.empty() || length > 0) cells.push_back(next);
  }
  return cells;
}

Mark reversed(Mark mark) {
  std::ranges::reverse(mark.cells);
  return mark;
}

// Lines go on where just two of them end.
Marks joined_at_their_ends(Marks lines) {
  std::map<Cell, int> visits;
  std::map<Cell, std::vector<std::size_t>> ends;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const Cell cell : lines[i].cells) ++visits[cell];
    for (const Cell cell : {lines[i].cells.front(), lines[i].cells.back()}) ends[cell].push_back(i);
  }
  for (auto& [cell, two] : ends) {
    if (two.size() != 2 || visits[cell] != 2 || two[0] == two[1]) continue;
    Mark& first = lines[two[0]];
    Mark second = std::exchange(lines[two[1]], {});
    if (first.cells.back() != cell) first = reversed(first);
    if (second.cells.front() != cell) second = reversed(second);
    first.cells.insert(first.cells.end(), second.cells.begin() + 1, second.cells.end());
    first.parts.insert(first.parts.end(), second.parts.begin(), second.parts.end());
    const std::size_t gone = two[1];
    std::ranges::replace(ends[first.cells.back()], gone, std::size_t{two[0]});
  }
  std::erase_if(lines, [](const Mark& line) { return line.cells.empty(); });
  return lines;
}

Marks with_their_branches(const Marks& lines) {
  std::vector<Cells> paths;
  std::ranges::transform(lines, std::back_inserter(paths), &Mark::cells);
  Marks figures;
  std::map<Cell, std::size_t> figure_at;
  for (Cells& cells : figures_of(paths, links_of(paths))) {
    for (const Cell cell : cells) figure_at[cell] = figures.size();
    figures.push_back({std::move(cells)});
  }
  for (const Mark& line : lines)
    figures[figure_at[line.cells.front()]].parts.push_back(line.parts.front());
  return figures;
}

using Bulbs = std::map<Cell, Mark>;

// The shapes in the line's own colour, or if it touches none of those, all of them.
Bulbs bulbs_for(const Marks& lines, const std::string& colour, const Marks& shapes) {
  std::set<Cell> touched;
  for (const Mark& line : lines) touched.insert(line.cells.begin(), line.cells.end());
  std::array<Bulbs, 2> by_match;
  for (const Mark& shape : shapes) {
    const Drawing& drawing = *shape.parts.front();
    const bool matches = drawing.fill.starts_with(colour.substr(0, 7)) ||
                         drawing.colour.starts_with(colour.substr(0, 7));
    for (const Cell cell : shape.cells) {
      if (touched.contains(cell)) by_match.at(matches ? 0 : 1).emplace(cell, shape);
    }
  }
  return by_match[0].empty() ? by_match[1] : by_match[0];
}

Marks cut_at(const Marks& lines, const Bulbs& bulbs) {
  Marks pieces;
  for (const Mark& line : lines) {
    pieces.push_back({{}, {}, {}, line.parts});
    for (const Cell& cell : line.cells) {
      pieces.back().cells.push_back(cell);
      if (bulbs.contains(cell) && &cell != &line.cells.front() && &cell != &line.cells.back())
        pieces.push_back({{cell}, {}, {}, line.parts});
    }
  }
  return pieces;
}

// Each way from a bulb to a free end, over any branches.
Marks traced_from(const Bulbs& bulbs, Marks lines) {
  Marks traced;
  /// For each cell that was reached, the first line through it.
  std::map<Cell, std::size_t> reached;
  const auto way_to = [&](Cell cell, bool from_a_bulb) -> std::optional<Mark> {
    if (from_a_bulb && bulbs.contains(cell))
      return Mark{{}, bulbs.at(cell).cells, {}, bulbs.at(cell).parts};
    if (from_a_bulb || !reached.contains(cell)) return std::nullopt;
    Mark way = traced[reached[cell]];
    way.cells.erase(std::ranges::find(way.cells, cell) + 1, way.cells.end());
    return way;
  };
  constexpr int most_branchings = 8;
  for (int round = 0; round < most_branchings; ++round) {
    std::erase_if(lines, [&](Mark& line) {
      const bool has_a_head = line.parts.front()->shape == Drawing::Shape::arrow;
      if (!has_a_head && !way_to(line.cells.front(), round == 0)) line = reversed(line);
      std::optional<Mark> way = way_to(line.cells.front(), round == 0);
      if (!way) return false;
      for (const Cell cell : std::span(line.cells).subspan(1)) {
        if (way->cells.empty() && std::ranges::count(way->origin, cell) > 0) continue;
        way->cells.push_back(cell);
        reached.emplace(cell, traced.size());
      }
      way->parts.insert(way->parts.end(), line.parts.begin(), line.parts.end());
      traced.push_back(std::move(*way));
      return true;
    });
  }
  std::set<std::pair<Cells, Cells>> starts;
  for (const Mark& way : traced) {
    for (auto end = way.cells.begin(); end != way.cells.end(); ++end)
      starts.emplace(way.origin, Cells(way.cells.begin(), end));
  }
  std::erase_if(traced, [&](const Mark& way) {
    return way.cells.empty() || starts.contains({way.origin, way.cells});
  });
  return traced;
}

std::optional<Form> diagonal_drawn_by(const Drawing& line, const Layout& layout) {
  const Block grid = layout.subgrids().front();
  const auto joins = [&](Cell a, Cell b) {
    const auto is_near = [](Point point, Cell corner) {
      const Point off = point - centre_of(corner);
      return std::abs(std::abs(off.x) - 0.5) < 0.2 && std::abs(std::abs(off.y) - 0.5) < 0.2;
    };
    return (is_near(line.points.front(), a) && is_near(line.points.back(), b)) ||
           (is_near(line.points.front(), b) && is_near(line.points.back(), a));
  };
  if (joins(grid.first, grid.last)) return Form::falling_diagonal;
  if (joins({grid.first.row, grid.last.column}, {grid.last.row, grid.first.column}))
    return Form::rising_diagonal;
  return std::nullopt;
}

}  // namespace

void add_line_families(Families& families, const Drawings& drawings, const Layout& layout) {
  constexpr std::size_t longest = 200;
  std::map<std::pair<std::string, long>, Marks> by_look;
  Marks shapes;
  for (const Drawing& drawing : drawings) {
    if (drawing.shape == Drawing::Shape::circle ||
        (drawing.shape == Drawing::Shape::rectangle && drawing.box().x < 0.95))
      shapes.push_back({cells_under(drawing, layout), {}, {}, {&drawing}});
    if (!drawing.is_a_path() || drawing.points.size() < 2 || !drawing.fill.empty() ||
        common_name_of(drawing.colour) == "white")
      continue;
    if (const std::optional<Form> diagonal = diagonal_drawn_by(drawing, layout)) {
      add_mark(families, *diagonal, "", drawing.colour, {{}, {}, {}, {&drawing}});
    } else if (Cells cells = cells_along(drawing, layout);
               cells.size() > 1 && cells.size() <= longest) {
      by_look[{drawing.colour, std::lround(40 * drawing.width)}].push_back(
          {std::move(cells), {}, {}, {&drawing}});
    }
  }
  for (const auto& [key, lines] : by_look) {
    const std::string& colour = key.first;
    const std::string look = fmt::format("{} {}", colour, key.second);
    const Bulbs bulbs = bulbs_for(lines, colour, shapes);
    const bool has_heads = std::ranges::any_of(
        lines, [](const Mark& line) { return line.parts.front()->shape == Drawing::Shape::arrow; });
    for (Mark& way : traced_from(bulbs, has_heads ? lines : cut_at(lines, bulbs)))
      add_mark(families, Form::line_from_a_bulb, look, colour, std::move(way));
    Marks whole_lines = joined_at_their_ends(lines);
    for (Mark& piece : cut_at(whole_lines, bulbs)) {
      if (!bulbs.contains(piece.cells.front()) || !bulbs.contains(piece.cells.back())) continue;
      for (const Cell end : {piece.cells.front(), piece.cells.back()})
        piece.parts.push_back(bulbs.at(end).parts.front());
      add_mark(families, Form::line_between_shapes, look, colour, std::move(piece));
    }
    for (Mark& line : whole_lines)
      add_mark(families, Form::joined_line, look, colour, std::move(line));
    for (const Mark& line : lines) add_mark(families, Form::line, look, colour, line);
    for (Mark& figure : with_their_branches(lines))
      add_mark(families, Form::branching_line, look, colour, std::move(figure));
  }
}

}  // namespace nobodyhome::guess
