#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/document/document.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome::fog {

/// The digits that are forced at one time, and the cells that they light. Both are in reading
/// order.
struct Stage {
  Cells placed;
  Cells lit;
};

/// A half-hidden clue that had to be known whole.
struct Lean {
  Clue clue;
  /// The first that needed it, from 1.
  int stage;
  Cells dark;
};

struct Play {
  enum class End { fair, unsure, stuck, stopped };

  End end = End::stopped;
  std::vector<Stage> stages{};
  std::vector<Lean> leans{};
  Cells unplaced{};
};

std::string_view name_of(Play::End end);

/// Places every digit that follows from what a player may conclude, lights what that lights, and
/// repeats. Where that ends, it takes as few half-hidden clues for whole as it can. The solution
/// must be the puzzle's only one.
Play play(const Document& document, const Puzzle& puzzle, const Solution& solution,
          const Cancellation& cancellation);

}  // namespace nobodyhome::fog
