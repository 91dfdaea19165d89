#pragma once

#include "solver_driver/explain/deduction.hpp"

namespace nobodyhome::explain {

/// The few steps that matter, by their numbers.
struct Summary {
  int steps = 0;
  int singles = 0;
  /// The idea that opens the puzzle, if it needs one, and the hardest of the other ideas.
  std::optional<Deduction> break_in{};
  std::vector<Deduction> others{};
  /// In fog: the first that leans on what is hidden.
  std::optional<int> first_to_lean{};
};

Summary summary_of(const std::vector<Deduction>& steps);

}  // namespace nobodyhome::explain
