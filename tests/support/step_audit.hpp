#pragma once

#include <nlohmann/json.hpp>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome::test {

struct Audit {
  /// The first step that does not hold up, and why. Empty if all do.
  std::string failure{};
  int checked = 0;
  /// Of those, the steps that learn a fact, and those that place or remove a value of an unknown.
  int facts = 0;
  int on_unknowns = 0;
  /// Steps that would take too long to check.
  int passed_over = 0;
  /// What each cell may hold after the last step.
  std::vector<std::vector<int>> candidates{};
};

/// Replays the JSON of steps. For each it writes a formula of its own, from the candidates, from
/// the facts that it cites, and from what the plain checks turn down. What the step places, removes
/// and learns must follow from that. Unless it cites or only learns, it must not follow once any
/// one use is left out. Totals and sets are checked by linear algebra instead.
Audit audit_steps(const Puzzle& puzzle, const nlohmann::json& steps);

}  // namespace nobodyhome::test
