#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "encoder/puzzle/clue_index.hpp"
#include "encoder/puzzle/slots.hpp"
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
          std::vector(layout.unknown_numbers(), blank)};
}

/// The grid alone, with its unknowns left out.
inline Solution without_unknowns(Solution solution) {
  std::ranges::fill(solution.unknowns, blank);
  return {solution.size, std::move(solution.digits), {}, std::move(solution.unknowns)};
}

/// With the regions of the solution, if they were unknown.
Layout layout_as_solved(const Layout& layout, const Solution& solution);

/// The solution with its helpers left out, and under `digits_only` all its unknowns.
Solution identity_in(const Puzzle& puzzle, Solution solution);

/// In the place of a second digit, for a cell with one digit.
inline constexpr Digit no_second = -1;

/// What rules of one's own make of the cells, by their index. A blank is not known yet.
struct Worth {
  /// With none, each cell is worth its digit.
  std::vector<int> values{};
  /// With none, each cell has one digit.
  std::vector<Digit> seconds{};
};

/// Checks statements of the rule language on one board. One serves all its clues, so that what they
/// have in common is worked out once. `language` implements it.
class StatementChecker {
 public:
  using Factory = std::unique_ptr<StatementChecker> (*)(const Board&);

  virtual ~StatementChecker() = default;

  /// As `RuleCheck::holds` and `RuleCheck::faults_of`.
  virtual bool holds(const Clue& clue) = 0;
  virtual Faults faults_of(const Clue& clue) = 0;
};

/// What a plain check sees: digits on a puzzle, and no clauses.
class Board {
 public:
  Board(const Layout& layout, const ClueIndex& clues, const Solution& solution, Worth worth = {})
      : layout_(layout), clues_(clues), solution_(solution), worth_(std::move(worth)) {}

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ClueIndex& clues() const { return clues_; }
  [[nodiscard]] const Solution& solution() const { return solution_; }

  [[nodiscard]] Digit operator[](Cell cell) const { return digit_in(solution_, layout_, cell); }
  [[nodiscard]] std::vector<Digit> digits(const Cells& cells) const;
  [[nodiscard]] int value(Cell cell) const {
    const bool is_set = !worth_.values.empty() && layout_.index(cell) < std::ssize(worth_.values);
    return is_set ? worth_.values[layout_.index(cell)] : (*this)[cell];
  }
  [[nodiscard]] Digit second(Cell cell) const {
    return worth_.seconds.empty() || cell.is_extra() ? no_second
                                                     : worth_.seconds[layout_.index(cell)];
  }
  [[nodiscard]] bool holds(Cell cell, Digit digit) const {
    return (*this)[cell] == digit || second(cell) == digit;
  }
  [[nodiscard]] const Worth& worth() const { return worth_; }
  /// Blank if it is not filled in.
  [[nodiscard]] int at(int slot) const { return value_at(solution_, slot); }
  /// Whether the layout's regions are the true ones, which unknown regions are once they are filled
  /// in.
  [[nodiscard]] bool knows_regions() const {
    return !layout_.has_unknown_regions() || std::ranges::none_of(layout_.cells(), [&](Cell cell) {
      return (*this)[layout_.label_of(cell)] == blank;
    });
  }
  [[nodiscard]] std::vector<int> values(const Cells& cells) const;
  /// Of their values.
  [[nodiscard]] int sum(const Cells& cells) const;
  [[nodiscard]] bool filled(const Cells& cells) const;

  /// Whether a digit stands in two of the cells.
  [[nodiscard]] bool repeats(const Cells& cells) const;
  /// Adds one fault for each such digit. `where` names the cells, as in "row 3".
  void report_repeats(const Cells& cells, std::string_view where, Faults& faults) const;

  /// It is made when it is first asked for.
  StatementChecker& statement_checker(StatementChecker::Factory make) const {
    if (!statement_checker_) statement_checker_ = make(*this);
    return *statement_checker_;
  }

 private:
  const Layout& layout_;
  const ClueIndex& clues_;
  const Solution& solution_;
  Worth worth_;
  mutable std::unique_ptr<StatementChecker> statement_checker_;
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
