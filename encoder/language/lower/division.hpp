#pragma once

#include <functional>

#include "encoder/language/lower/graph.hpp"

namespace nobodyhome::language {

/// A division of the grid that is still to be found. Its unknown has only the borders, so that no
/// labels tell equal divisions apart. Whether two cells further apart share a region is a free
/// truth, which `is_sound` ties to the borders.
class Division {
 public:
  /// `border_at` takes a place among the layout's dominoes. `key` tells this division from others.
  Division(Graph& graph, const Layout& layout, int key, const std::function<Node(int)>& border_at);

  /// These take places among the layout's cells.
  [[nodiscard]] Node together(int a, int b) const;
  /// Whether the cell is the first of its region in reading order.
  [[nodiscard]] Node begins_a_region(int cell) const;

  /// Whether each border has two regions on its sides, and `together` says what the borders do.
  [[nodiscard]] Node is_sound() const;

 private:
  Graph& graph_;
  const Layout& layout_;
  /// For each cell, a truth for each earlier one.
  std::vector<Nodes> together_;
};

}  // namespace nobodyhome::language
