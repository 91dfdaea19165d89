#pragma once

#include <set>

#include "encoder/model/constraints.hpp"
#include "encoder/puzzle/layout.hpp"

// What the rules on connected areas share.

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
