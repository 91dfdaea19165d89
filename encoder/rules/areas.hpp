#pragma once

#include <set>

#include "encoder/model/constraints.hpp"
#include "encoder/puzzle/layout.hpp"

// The geometry of areas, which several rules share.

namespace nobodyhome {

/// For a plain check: whether shared edges join all the cells, by flood fill.
inline bool is_one_area(const Layout& layout, const Cells& cells) {
  std::set<Cell> rest(cells.begin(), cells.end());
  Cells reached;
  if (!rest.empty()) reached.push_back(rest.extract(rest.begin()).value());
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
      if (const auto next = layout.moved(reached[i], step); next && rest.erase(*next) > 0)
        reached.push_back(*next);
    }
  }
  return rest.empty();
}

/// For a model: the places, among these sorted cells, of each two that share an edge.
inline std::vector<std::pair<int, int>> edges_among(const Layout& layout, const Cells& cells) {
  std::vector<std::pair<int, int>> edges;
  for (int i = 0; i < std::ssize(cells); ++i) {
    for (const Step step : {Step{0, 1}, Step{1, 0}}) {
      const auto next = layout.moved(cells[i], step);
      if (next && std::ranges::binary_search(cells, *next))
        edges.emplace_back(i, std::ranges::lower_bound(cells, *next) - cells.begin());
    }
  }
  return edges;
}

/// For a model: the places, among these sorted cells, around each 2x2 square of them, and around
/// them all if they are a rectangle.
inline std::vector<std::vector<int>> faces_among(const Layout& layout, const Cells& cells) {
  constexpr std::array clockwise{Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}};
  const auto place_after = [&](int place, Step step) -> std::optional<int> {
    const auto next = layout.moved(cells[place], step);
    if (!next || !std::ranges::binary_search(cells, *next)) return std::nullopt;
    return std::ranges::lower_bound(cells, *next) - cells.begin();
  };
  std::vector<std::vector<int>> faces;
  for (int corner = 0; corner < std::ssize(cells); ++corner) {
    std::vector<int> square;
    std::optional<int> place = corner;
    for (const Step step : clockwise) {
      if (place && (place = place_after(*place, step))) square.push_back(*place);
    }
    if (square.size() == clockwise.size()) faces.push_back(std::move(square));
  }

  std::vector<int> rim;
  std::vector<std::size_t> sides;
  for (int place = 0; const Step step : clockwise) {
    const std::size_t before = rim.size();
    while (const auto next = cells.empty() ? std::nullopt : place_after(place, step))
      rim.push_back(place = *next);
    sides.push_back(rim.size() - before);
  }
  const bool is_rectangle = faces.size() > 1 && sides[0] == sides[2] && sides[1] == sides[3] &&
                            faces.size() == sides[0] * sides[1] &&
                            cells.size() == (sides[0] + 1) * (sides[1] + 1);
  if (is_rectangle) faces.push_back(std::move(rim));
  return faces;
}

/// For each place in a region, its cells in all the regions.
inline std::vector<Cells> places_in_regions(const Layout& layout) {
  std::vector<Cells> groups;
  for (const Cells& region : layout.regions()) {
    groups.resize(std::max(groups.size(), region.size()));
    for (std::size_t place = 0; place < region.size(); ++place)
      groups[place].push_back(region[place]);
  }
  return groups;
}

/// Those of a windoku: boxes that keep one cell away from each other and from the edge.
inline std::vector<Cells> windows_of(const Layout& layout, int cells) {
  const std::optional<GridSize> box = boxes_of(layout.grid_size(), cells);
  std::vector<Cells> windows;
  for (int top = 2; box && top + box->rows <= layout.rows(); top += box->rows + 1) {
    for (int left = 2; left + box->columns <= layout.columns(); left += box->columns + 1) {
      Cells& window = windows.emplace_back();
      for (int i = 0; i < cells; ++i)
        window.push_back({top + i / box->columns, left + i % box->columns});
    }
  }
  return windows;
}

}  // namespace nobodyhome
