#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "encoder/rules/clue_index.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// The place of a cell's digit in a solution, whether it is in the grid or extra.
template <class AnySolution>
auto& digit_in(AnySolution& solution, const Layout& layout, Cell cell) {
  return cell.is_extra() ? solution.unknowns[layout.index(cell) - solution.digits.size()]
                         : solution.digits[layout.index(cell)];
}

/// A solution that is all blanks.
inline Solution blank_solution(const Layout& layout) {
  return {layout.columns(),
          std::vector(layout.cells().size(), blank),
          {},
          std::vector(layout.extra_cells().size(), blank)};
}

/// The grid alone, with its unknowns left out.
inline Solution without_unknowns(Solution solution) {
  solution.clued_digit.reset();
  std::ranges::fill(solution.unknowns, blank);
  return solution;
}

/// What a plain check sees: digits on a puzzle, and no clauses.
class Board {
 public:
  /// `values` says what each cell is worth, by its index; with none, each is worth its digit.
  Board(const Layout& layout, const ClueIndex& clues, const Solution& solution,
        std::span<const int> values = {})
      : layout_(layout), clues_(clues), solution_(solution), values_(values) {}

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }

  [[nodiscard]] std::optional<Digit> clued_digit() const { return solution_.clued_digit; }

  [[nodiscard]] Digit operator[](Cell cell) const { return digit_in(solution_, layout_, cell); }
  [[nodiscard]] std::vector<Digit> digits(const Cells& cells) const;
  [[nodiscard]] int value(Cell cell) const {
    return values_.empty() ? (*this)[cell] : values_[layout_.index(cell)];
  }
  [[nodiscard]] std::vector<int> values(const Cells& cells) const;
  /// Of their values.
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
  std::span<const int> values_;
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
