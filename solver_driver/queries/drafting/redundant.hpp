#pragma once

#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/verdict.hpp"

namespace nobodyhome {

/// A clue can be dropped if the puzzle without it, where its place is a gap like any other, has the
/// same one solution. Rules on the whole grid stay.
struct Redundancy {
  /// Only for a unique puzzle does the rest mean anything.
  Status status = Status::unknown;
  /// Each can be dropped alone. If not complete, there may be more.
  std::vector<Clue> spare{};
  bool complete = false;

  /// With `minimize`: clues that can all go together, after which no other can, and what is left.
  std::vector<Clue> dropped{};
  std::vector<Clue> kept{};
  /// Whether it was shown that no other choice drops more.
  bool most = false;
};

Redundancy redundant(const Puzzle& puzzle, bool minimize, const Cancellation& cancellation = {});

}  // namespace nobodyhome
