#pragma once

#include <map>
#include <set>
#include <tuple>

#include "encoder/rules/rule.hpp"

namespace nobodyhome {

/// What stands where in a puzzle, for the rules that speak of gaps. Muted clues count.
class ClueIndex {
 public:
  explicit ClueIndex(const Puzzle& puzzle);

  [[nodiscard]] bool has(const Rule& rule) const { return values_.contains(&rule); }
  /// The values on all clues of a rule with `gaps_matter`.
  [[nodiscard]] std::set<int> values_of(const Rule& rule) const;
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
  std::map<const Rule*, std::set<int>> values_;
  std::set<std::tuple<const Rule*, Cell, Cell>> places_;
};

}  // namespace nobodyhome
