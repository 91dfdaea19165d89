#pragma once

#include <string>

#include "solver_driver/explain/premises.hpp"

namespace nobodyhome::explain {

/// Candidates that some premises rule out.
struct Finding {
  Uses uses{};
  /// In rising order.
  Literals forbidden{};
  /// Of a single, the candidate that is left.
  std::optional<Literal> single{};

  /// Of a known pattern: its name, and what there is to see, as a sentence with no full stop.
  std::string technique{};
  std::string reason{};
  /// How hard it is to see, where a single is 1.
  double effort = 1;
  /// Whether the reason would be wrong without one of the uses.
  bool names_its_uses = true;
  /// Whether each of its uses forbids a part by itself.
  bool is_side_by_side = false;
};

/// What each finder gives: its easiest.
using Find = std::optional<Finding>;

}  // namespace nobodyhome::explain
