#include "encoder/formats/branching_lines.hpp"

#include <algorithm>

namespace nobodyhome {

Links links_of(const std::vector<Cells>& lines) {
  Links links;
  for (const Cells& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      links[line[i]].insert(line[i == 0 ? 0 : i - 1]);
      links[line[i == 0 ? 0 : i - 1]].insert(line[i]);
    }
  }
  return links;
}

Cells walk_from(Cell start, const Links& links, std::set<Cell>& seen,
                const std::function<bool(Cell, Cell)>& joins) {
  Cells walk;
  std::size_t length = 0;
  for (Cells path{start}; !path.empty();) {
    walk.push_back(path.back());
    if (seen.insert(path.back()).second) length = walk.size();
    const std::set<Cell>& near = links.at(path.back());
    const auto next = std::ranges::find_if(
        near, [&](Cell cell) { return !seen.contains(cell) && joins(path.back(), cell); });
    next == near.end() ? path.pop_back() : path.push_back(*next);
  }
  walk.resize(length);
  return walk;
}

std::vector<Cells> figures_of(const std::vector<Cells>& lines, const Links& links) {
  std::vector<Cells> figures;
  std::set<Cell> seen;
  for (const Cells& line : lines) {
    if (seen.contains(line.front())) continue;
    const Cells walk = walk_from(line.front(), links, seen, [](Cell, Cell) { return true; });
    figures.push_back(distinct(walk) == distinct(line) ? line : walk);
  }
  return figures;
}

}  // namespace nobodyhome
