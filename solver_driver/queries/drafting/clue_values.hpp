#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/rules/catalog.hpp"

// Which numbers a clue could have as its value.

namespace nobodyhome {

/// The least and the most that any cell can be worth. Throws Stopped.
Range worth_in(const Puzzle& puzzle, const Cancellation& cancellation);

/// The clue with these values, if its rule takes them.
std::optional<Clue> with_values(const Layout& layout, Clue clue, std::vector<int> values);

/// The clue with each number that its cells can add up to and, for a kind in the language, each
/// that they can multiply to.
std::vector<Clue> with_likely_values(const Layout& layout, const Clue& clue, Range worth);

struct ValuedClues {
  std::vector<Clue> clues;
  /// Every number in this range that could fit is among them.
  Range covered;
  /// Whether no other number can fit.
  bool are_all = false;
};

/// The clue with each value that might leave a solution. The model gives them where the kind
/// equates its value with an expression. Otherwise they are the likely ones, and more for a kind
/// that the puzzle defines. Throws Stopped.
ValuedClues with_each_value(const Puzzle& puzzle, const Clue& clue,
                            const Cancellation& cancellation);

}  // namespace nobodyhome
