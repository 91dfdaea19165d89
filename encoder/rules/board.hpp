#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "encoder/rules/clue_index.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// What a plain check sees: digits on a puzzle, and no clauses.
class Board {
 public:
  Board(const Layout& layout, const ClueIndex& clues, const Solution& solution)
      : layout_(layout), clues_(clues), solution_(solution) {}

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }
  [[nodiscard]] int size() const { return layout_.size(); }
  [[nodiscard]] std::optional<Digit> clued_digit() const { return solution_.clued_digit; }

  [[nodiscard]] Digit operator[](Cell cell) const { return solution_.at(cell.row, cell.column); }
  [[nodiscard]] std::vector<Digit> digits(const Cells& cells) const;
  [[nodiscard]] int sum(const Cells& cells) const;
  [[nodiscard]] bool filled(const Cells& cells) const;

  /// Whether a digit stands in two of the cells.
  [[nodiscard]] bool repeats(const Cells& cells) const;
  /// Adds one fault for each such digit. `where` names the cells, as in "row 3".
  void report_repeats(const Cells& cells, std::string_view where, Faults& faults) const;

 private:
  const Layout& layout_;
  const ClueIndex& clues_;
  const Solution& solution_;
};

/// Whether each digit and the next one pass the test.
template <class Test>
bool all_steps(const std::vector<Digit>& digits, Test test) {
  for (std::size_t i = 1; i < digits.size(); ++i) {
    if (!test(digits[i - 1], digits[i])) return false;
  }
  return true;
}

}  // namespace nobodyhome
