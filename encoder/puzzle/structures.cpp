#include "encoder/puzzle/structures.hpp"

#include <map>
#include <set>

#include "encoder/puzzle/direction.hpp"

namespace nobodyhome {

std::optional<Cells> cells_along(const Layout& layout, Unknown::Structure structure,
                                 std::span<const int> ways) {
  std::map<Cell, Cell> next;
  std::set<Cell> entered;
  // Two steps that cross, or that undo each other, have the same middle.
  std::set<std::pair<int, int>> middles;
  for (const Cell from : layout.cells()) {
    if (ways[layout.index(from)] == 0) continue;
    const Cell to = next[from] = from + direction_numbered(ways[layout.index(from)]).step;
    if (!layout.contains(to) || !entered.insert(to).second ||
        !middles.emplace(from.row + to.row, from.column + to.column).second)
      return std::nullopt;
  }
  const bool is_a_loop = structure == Unknown::Structure::loop;
  const auto start = std::ranges::find_if(
      next, [&](const auto& step) { return is_a_loop || !entered.contains(step.first); });
  if (start == next.end()) return std::nullopt;
  Cells cells{start->first};
  while (const auto step = next.extract(cells.back())) cells.push_back(step.mapped());
  if (!next.empty() || (cells.back() == cells.front()) != is_a_loop) return std::nullopt;
  if (is_a_loop) cells.pop_back();
  return cells;
}

std::optional<std::vector<Cells>> regions_within(const Layout& layout,
                                                 std::span<const int> borders) {
  const auto is_open = [&](Cell a, Cell b) {
    return borders[layout.edge_between(a, b).value()] == 0;
  };
  std::vector<Cells> regions;
  std::map<Cell, std::size_t> region_of;
  for (const Cell first : layout.cells()) {
    if (!region_of.emplace(first, regions.size()).second) continue;
    Cells region{first};
    for (std::size_t i = 0; i < region.size(); ++i) {
      for (const Cell near : layout.neighbours(region[i])) {
        if (is_open(region[i], near) && region_of.emplace(near, regions.size()).second)
          region.push_back(near);
      }
    }
    regions.push_back(distinct(region));
  }
  for (const auto& [a, b] : layout.dominoes()) {
    if (!is_open(a, b) && region_of[a] == region_of[b]) return std::nullopt;
  }
  return regions;
}

}  // namespace nobodyhome
