#pragma once

#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::explain {

/// A step that was taken, with the premises that it speaks of.
struct Taken {
  Finding finding;
  Premises* premises;
  /// The cells that it lit in the fog.
  Cells lit{};
};
using Record = std::vector<Taken>;

/// What the steps are there for, besides a contradiction at their end.
struct Aim {
  Literals ruled_out{};
  /// Whether each placement is wanted for its own sake.
  bool places_all = false;
  /// Whether steps may change their order, which those in fog or on a broken draft may not.
  bool may_reorder = true;
};

/// Leaves out the steps that the aim does not need, and from the others the slots that it does not.
/// Each step still follows from what the earlier ones leave of `start`. Throws Stopped.
Record trimmed(const Record& whole, const Notes& start, const Aim& aim);

}  // namespace nobodyhome::explain
