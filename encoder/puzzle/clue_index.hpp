#pragma once

#include <map>
#include <set>
#include <tuple>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// What stands where in a puzzle, for the rules that speak of gaps. Muted clues count. The puzzle's
/// clues must stay where they are.
class ClueIndex {
 public:
  explicit ClueIndex(const Puzzle& puzzle);

  [[nodiscard]] bool has(const Rule& rule) const { return clues_.contains(&rule); }
  [[nodiscard]] std::span<const Clue* const> of(const Rule& rule) const;

  /// Whether it has such a clue, by itself, within another or with letters.
  [[nodiscard]] bool mentions(const Rule& rule) const {
    return has(rule) || nested_.contains(&rule);
  }

  /// The rules in the language that it mentions, in their order.
  [[nodiscard]] std::vector<const Rule*> language_rules() const;

  /// Whether erasing a clue of this rule would leave a gap that says something.
  [[nodiscard]] bool gaps_matter(const Rule& rule) const { return with_gaps_.contains(&rule); }
  /// Whether such a clue stands on a cell, or on a place outside the grid.
  [[nodiscard]] bool stands_on(const Rule& rule, Cell cell) const {
    return joins(rule, cell, cell);
  }
  /// Whether such a clue stands between two cells.
  [[nodiscard]] bool joins(const Rule& rule, Cell a, Cell b) const {
    return places_.contains({&rule, std::min(a, b), std::max(a, b)});
  }

  /// The neighbours of a one-cell clue that have no clue of the same rule.
  [[nodiscard]] Cells unmarked_neighbours(const Layout& layout, const Clue& clue) const;

 private:
  std::map<const Rule*, std::vector<const Clue*>> clues_;
  std::set<const Rule*> with_gaps_;
  std::set<const Rule*> nested_;
  std::set<std::tuple<const Rule*, Cell, Cell>> places_;
};

}  // namespace nobodyhome
