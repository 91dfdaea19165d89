#pragma once

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "encoder/puzzle/layout.hpp"
#include "encoder/puzzle/script.hpp"

namespace nobodyhome {

/// What is solved. It is derived from a Document, which keeps all that is only for people.
struct Puzzle {
  Layout layout;
  std::vector<Clue> clues{};

  /// The puzzle's own rules and kinds, which its clues point into.
  std::shared_ptr<const language::Script> script{};

  /// Whether solutions with the same digits count as one. It is asked for, and no part of a file.
  bool digits_only = false;

  /// The same grid and the same idea of a solution, with other clues.
  [[nodiscard]] Puzzle with_clues(std::vector<Clue> others) const {
    return {
        .layout = layout, .clues = std::move(others), .script = script, .digits_only = digits_only};
  }
  [[nodiscard]] bool has(const Rule& rule) const {
    return std::ranges::any_of(clues, [&](const Clue& clue) { return clue.rule == &rule; });
  }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace nobodyhome
