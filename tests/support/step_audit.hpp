#pragma once

#include <nlohmann/json.hpp>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome::test {

struct Audit {
  /// The first step that does not hold up, and why. Empty if all do.
  std::string failure{};
  int checked = 0;
  /// Steps with a use whose table would be too large, or which reads more than its cells.
  int passed_over = 0;
  /// What each cell may hold after the last step.
  std::vector<std::vector<int>> candidates{};
};

/// Replays the JSON of steps on a puzzle with no unknowns but a clued digit. For each it writes a
/// formula of its own, from the candidates and from tables that the plain checks fill in. The step
/// must follow from that, and must not once any one use is left out.
Audit audit_steps(const Puzzle& puzzle, const nlohmann::json& steps);

}  // namespace nobodyhome::test
