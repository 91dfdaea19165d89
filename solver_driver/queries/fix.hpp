#pragma once

#include <optional>

#include "encoder/base/watch.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "solver_driver/queries/effort.hpp"

namespace nobodyhome {

struct Fix {
  /// Clues without which there is a solution, their places being gaps. Nothing if none were found.
  std::optional<std::vector<Clue>> remove{};
  /// No fewer than this will do.
  std::size_t at_least = 0;
  /// Whether it was shown that those are the fewest, or that nothing will do.
  bool complete = false;
};

/// Rules on the whole grid and statements stay.
Fix fewest_to_erase(const Puzzle& puzzle, const Watch& watch = {}, const Effort& effort = {});

}  // namespace nobodyhome
