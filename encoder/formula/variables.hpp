#pragma once

#include "encoder/cnf/literal.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// The public numbering of the variables that make up a solution. Each slot has one variable for
/// each digit. The slots are the grid's cells, then the clued digit, then the extra cells.
class Variables {
 public:
  explicit Variables(const Puzzle& puzzle);

  [[nodiscard]] int slots() const { return cells_ + 1 + extra_cells_; }
  [[nodiscard]] int clued_slot() const { return cells_; }
  [[nodiscard]] bool has_clued_digit() const { return has_clued_digit_; }
  [[nodiscard]] Range digits() const { return digits_; }

  [[nodiscard]] Literal holds(int slot, Digit digit) const {
    return Literal::of_variable(slot * digits_.count() + digit - digits_.least + 1);
  }
  /// For a cell of the grid.
  [[nodiscard]] Literal holds(Cell cell, Digit digit) const {
    return holds((cell.row - 1) * columns_ + cell.column - 1, digit);
  }
  /// The selector that makes `digit` the clued digit.
  [[nodiscard]] Literal clued(Digit digit) const { return holds(clued_slot(), digit); }
  [[nodiscard]] int slot_of(Literal literal) const {
    return (literal.variable() - 1) / digits_.count();
  }
  [[nodiscard]] Digit digit_of(Literal literal) const {
    return (literal.variable() - 1) % digits_.count() + digits_.least;
  }

  /// Auxiliary variables follow this one.
  [[nodiscard]] int count() const { return slots() * digits_.count(); }
  /// Those up to this one tell solutions apart.
  [[nodiscard]] int projected() const { return digits_only_ ? cells_ * digits_.count() : count(); }

  /// The variables that are true in a solution, whole or partial, in order.
  [[nodiscard]] Literals facts_of(const Solution& solution) const;
  /// Those of them that tell it from others.
  [[nodiscard]] Literals identity_of(const Solution& solution) const;
  /// The clause that forbids one solution. The same grid with other unknowns is another solution,
  /// unless only digits count.
  [[nodiscard]] Literals blocking_clause(const Solution& solution) const;
  /// What the true variables spell, unchecked. Nothing if a cell has no digit, or any slot has two.
  [[nodiscard]] std::optional<Solution> spelt_by(const Literals& true_variables) const;

 private:
  int columns_;
  int cells_;
  int extra_cells_;
  Range digits_;
  bool has_clued_digit_;
  bool digits_only_;
};

}  // namespace nobodyhome
