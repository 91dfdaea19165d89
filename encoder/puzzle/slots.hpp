#pragma once

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

// A solution as one list of numbers, by the slots that `Layout` describes. Through these, the clued
// digit is an unknown like any other, though the installed `Solution` has a member for it.

namespace nobodyhome {

/// Blank if it is not filled in.
inline int value_at(const Solution& solution, int slot) {
  const auto cells = static_cast<int>(solution.digits.size());
  if (slot < cells) return solution.digits[slot];
  return slot == cells ? solution.clued_digit.value_or(blank) : solution.unknowns[slot - cells - 1];
}

inline void set_value(Solution& solution, int slot, int value) {
  const auto cells = static_cast<int>(solution.digits.size());
  if (slot == cells) {
    solution.clued_digit = value == blank ? std::nullopt : std::optional(value);
  } else {
    (slot < cells ? solution.digits[slot] : solution.unknowns[slot - cells - 1]) = value;
  }
}

inline bool has_clued_digit(const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.clues,
                             [](const Clue& clue) { return clue.rule->needs.clued_digit; });
}

/// All that a solution has besides its grid, in the order of their slots.
inline std::vector<Unknown> unknowns_of(const Puzzle& puzzle) {
  std::vector<Unknown> all = puzzle.layout.unknowns();
  if (has_clued_digit(puzzle)) all.insert(all.begin(), puzzle.layout.clued_digit());
  return all;
}

/// The one that a slot after the cells belongs to.
inline Unknown unknown_at(const Layout& layout, int slot) {
  if (slot < layout.first_unknown_slot()) return layout.clued_digit();
  return *std::ranges::find_if(layout.unknowns(),
                               [&](const Unknown& one) { return slot < one.slot + one.count; });
}

}  // namespace nobodyhome
