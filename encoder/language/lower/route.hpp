#pragma once

#include <functional>

#include "encoder/language/lower/graph.hpp"

namespace nobodyhome::language {

/// A path or a loop that is still to be found, or a part of one, as truths about its cells and its
/// steps. Whenever its unknown obeys its own rule, those make one path, which may be empty, or else
/// one loop.
class Route {
 public:
  /// A step that it may take, between two places in its list of cells.
  struct Arc {
    int from;
    int to;
    Node taken;
  };
  /// Some cells that it may pass one after the other.
  struct Stretch {
    Cells cells;
    Node taken;
  };
  using PairTest = std::function<Node(Cell, Cell)>;

  /// The cells are sorted. It never has more than `longest` of them.
  Route(Graph& graph, Cells cells, Nodes on, std::vector<Arc> arcs, bool is_closed, int longest);
  /// `way_from` gives the direction in which it leaves a cell, or 0.
  static Route of_directions(Graph& graph, const Layout& layout, const Statement& unknown,
                             const std::function<Node(Cell)>& way_from);

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] const std::vector<Arc>& arcs() const { return arcs_; }
  [[nodiscard]] bool is_closed() const { return is_closed_; }
  [[nodiscard]] int longest() const { return longest_; }

  /// These are of a place in its list of cells.
  [[nodiscard]] Node has(int cell) const { return on_[cell]; }
  [[nodiscard]] Node enters(int cell) const { return entered_[cell]; }
  [[nodiscard]] Node leaves(int cell) const { return left_[cell]; }

  [[nodiscard]] Node has_a_cell() const { return graph_->any(on_); }
  [[nodiscard]] Node goes(Cell from, Cell to) const;
  /// Of a path: for each cell, whether it is at this place along it, counted from 1.
  [[nodiscard]] const Nodes& at(int place) const;
  [[nodiscard]] std::vector<Stretch> stretches(int length) const;
  /// Of a loop.
  [[nodiscard]] Node is_clockwise() const;
  /// Whether its steps do make one path or one loop, which does not cross itself.
  [[nodiscard]] Node is_sound(const Layout& layout) const;

  [[nodiscard]] Route reversed() const;
  [[nodiscard]] Route without_its_first() const;
  /// A loop as a path from its first cell in reading order, or a path as it is.
  [[nodiscard]] Route opened() const;
  /// The parts that are left if it is cut at each step that fails the test: one for each cell at
  /// which a part may start, and empty if none does. None has more than `longest` cells.
  [[nodiscard]] std::vector<Route> parts(const PairTest& stays_together, int longest) const;

 private:
  [[nodiscard]] std::span<const Arc> arcs_from(int cell) const;
  /// For each cell, whether it is the first of the route's in reading order.
  [[nodiscard]] Nodes earliest() const;
  [[nodiscard]] Route part_from(int start, Node starts, std::vector<Arc> arcs, int longest) const;

  Graph* graph_;
  Cells cells_;
  Nodes on_;
  /// In the order of their first cells.
  std::vector<Arc> arcs_;
  bool is_closed_;
  int longest_;
  Nodes entered_;
  Nodes left_;
  /// Those that have been asked for, and all before them.
  mutable std::deque<Nodes> places_;
};

}  // namespace nobodyhome::language
