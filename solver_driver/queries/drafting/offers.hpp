#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/rules/catalog.hpp"

// The clues that could be added to a puzzle.

namespace nobodyhome {

/// A kind of clue at one place, with the values that it could have there.
struct Offer {
  Clue clue;
  /// Each is a whole list of values, perhaps an empty one.
  std::vector<std::vector<int>> choices{};

  /// Calls `take` with the clue for each choice that is true of a filled grid.
  void for_each_true(const Board& board, const std::function<void(const Clue&)>& take);
};

/// A kind of one's own takes any cells, so its look tells where it belongs.
Shape usual_shape(const Rule& rule);

/// Whether `offers_of` knows where such clues can stand.
bool can_be_offered(const Rule& rule);

/// At each place that no clue of its kind has taken. Cages and lines have up to `longest` cells,
/// which are joined by edges. Where a value may be left out, only the usual one is offered.
/// Throws Stopped.
std::vector<Offer> offers_of(const Puzzle& puzzle, Named kind, int longest,
                             const Cancellation& cancellation = {});

/// Whether the two would be drawn over each other.
bool overlap(const Clue& a, const Clue& b);

/// Whether adding such a clue would change what another means, as under a negative rule.
bool fills_a_gap(const Puzzle& puzzle, const Clue& clue);

}  // namespace nobodyhome
