#include "encoder/language/lower/division.hpp"

#include <numeric>

namespace nobodyhome::language {

Division::Division(Graph& graph, const Layout& layout, int key,
                   const std::function<Node(int)>& border_at)
    : graph_(graph), layout_(layout) {
  const Cells& cells = layout.cells();
  for (int a = 0; a < std::ssize(cells); ++a) {
    Nodes& earlier = together_.emplace_back();
    for (int b = 0; b < a; ++b) {
      const std::optional<int> edge = layout.edge_between(cells[a], cells[b]);
      earlier.push_back(edge ? graph.is_not(border_at(*edge)) : graph.free_truth({key, a, b}));
    }
  }
}

Node Division::together(int a, int b) const {
  return a == b ? yes : together_[std::max(a, b)][std::min(a, b)];
}

Node Division::begins_a_region(int cell) const {
  return graph_.is_not(graph_.any(together_[cell]));
}

// The cells that are together with any one cell form one area, and a border runs all round it.
Node Division::is_sound() const {
  const auto count = static_cast<int>(together_.size());
  const std::vector<std::pair<Cell, Cell>> dominoes = layout_.dominoes();
  std::vector<long long> all_cells(count);
  std::iota(all_cells.begin(), all_cells.end(), 0);
  Nodes parts;
  const auto forbid_just_two = [&](Node a, Node b, Node c) {
    parts.push_back(graph_.is_not(graph_.all({a, b, graph_.is_not(c)})));
  };
  for (int cell = 0; cell < count; ++cell) {
    for (const auto& [one, other] : dominoes) {
      const Node with_one = together(cell, layout_.index(one));
      const Node with_other = together(cell, layout_.index(other));
      const Node is_open = together(layout_.index(one), layout_.index(other));
      forbid_just_two(with_one, with_other, is_open);
      forbid_just_two(with_one, is_open, with_other);
      forbid_just_two(with_other, is_open, with_one);
    }
    Nodes members;
    for (int other = 0; other < count; ++other) members.push_back(together(cell, other));
    parts.push_back(graph_.connected(Graph::Op::area, std::move(members), all_cells));
  }
  return graph_.all(parts);
}

}  // namespace nobodyhome::language
