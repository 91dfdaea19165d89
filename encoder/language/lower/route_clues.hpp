#pragma once

#include "encoder/language/lower/route.hpp"

// The built-in kinds of line, on a path or a loop that is still to be found.

namespace nobodyhome::language {

/// What such a clue needs to know of the puzzle.
struct RouteSetting {
  const Layout& layout;
  Graph& graph;
  std::function<Node(Cell)> value_of;
  /// Whether a clue on fixed cells holds.
  std::function<Node(Clue)> holds;
  /// The parts into which the borders of the regions cut a route.
  std::function<std::vector<Route>(const Route&)> segments_of;
  Route::PairTest share_a_region;
};

bool is_a_kind_of_line(const Rule& rule);

/// Whether a route that has a cell obeys a clue with the rule and the values of the sample. Throws
/// UnplacedError if such a clue means nothing there.
Node obeys(const RouteSetting& setting, const Route& route, const Clue& sample);

}  // namespace nobodyhome::language
