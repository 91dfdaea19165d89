#pragma once

#include <optional>

#include "encoder/base/cancellation.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "solver_driver/search/effort.hpp"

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
Fix fewest_to_erase(const Puzzle& puzzle, const Cancellation& cancellation = {},
                    const Effort& effort = {});

}  // namespace nobodyhome
