#pragma once

#include <vector>

#include "encoder/cnf/literal.hpp"

namespace nobodyhome {

/// The nodes that hold form one piece, or there are none. A formula may keep this whole, since its
/// clauses would be most of the formula. A solver then makes just those that it turns out to need.
struct LazyPiece {
  Literals nodes;
  std::vector<std::vector<int>> neighbours;
  /// It binds only if all of these are false.
  Literals escapes{};
};

}  // namespace nobodyhome
