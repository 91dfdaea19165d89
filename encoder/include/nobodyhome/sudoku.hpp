#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "nobodyhome/error.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// A puzzle with its rules. It never changes, so copies are cheap and threads may share it.
class Sudoku {
 public:
  /// Reads the text format, f-puzzles JSON or a link. `rules` adds to the puzzle's own, as in
  /// "nobody-home, anti-knight". Throws InputError.
  static Sudoku read(std::string_view input, std::string_view rules = {});

  /// The number of columns.
  [[nodiscard]] int size() const;
  [[nodiscard]] int rows() const;
  /// A name for each value in `Solution::unknowns`.
  [[nodiscard]] std::vector<std::string> unknowns() const;
  /// The names of all that a verdict covers.
  [[nodiscard]] std::vector<std::string> rules() const;
  /// What was assumed or is not enforced. Show these with any verdict.
  [[nodiscard]] std::vector<std::string> warnings() const;

  /// Whether this is a solution, by plain code with no SAT.
  [[nodiscard]] bool is_solved_by(const Solution& solution) const;

  [[nodiscard]] std::string text() const;
  /// Throws InputError if the formula would pass the budget of clauses.
  void write_dimacs(std::ostream& out) const;

 private:
  struct Data;
  friend struct SudokuAccess;
  explicit Sudoku(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace nobodyhome
