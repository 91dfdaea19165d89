#pragma once

#include "encoder/cnf/literal.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// The public numbering of the variables that make up a solution. Each slot has one variable for
/// each of its values; `Layout` gives the order of the slots.
class Variables {
 public:
  explicit Variables(const Puzzle& puzzle);

  [[nodiscard]] int slots() const { return digit_slots_ + static_cast<int>(declared_.size()); }
  /// The first slots, which hold digits: all but the declared unknowns.
  [[nodiscard]] int digit_slots() const { return digit_slots_; }
  [[nodiscard]] int cells() const { return cells_; }
  /// Whether a solution has a value there. The slot that is kept for the clued digit may be unused,
  /// and its variables are then all false.
  [[nodiscard]] bool is_used(int slot) const { return slot != cells_ || has_clued_digit_; }
  [[nodiscard]] Range digits() const { return digits_; }
  [[nodiscard]] Range values_of(int slot) const {
    return slot < digit_slots_ ? digits_ : declared_[slot - digit_slots_].values;
  }

  [[nodiscard]] Literal holds(int slot, int value) const {
    return Literal::of_variable(before(slot) + value - values_of(slot).least + 1);
  }
  /// For a cell of the grid.
  [[nodiscard]] Literal holds(Cell cell, Digit digit) const {
    return holds(canvas_.index(cell), digit);
  }
  [[nodiscard]] int slot_of(Literal literal) const;
  [[nodiscard]] int value_of(Literal literal) const {
    const int slot = slot_of(literal);
    return literal.variable() - 1 - before(slot) + values_of(slot).least;
  }

  /// How many variables the earlier slots have.
  [[nodiscard]] int before(int slot) const {
    if (slot <= digit_slots_) return slot * digits_.count();
    return declared_[slot - digit_slots_ - 1].last;
  }
  /// Auxiliary variables follow this one.
  [[nodiscard]] int count() const { return before(slots()); }
  /// The first slots, and their variables, tell solutions apart.
  [[nodiscard]] int projected_slots() const { return projected_slots_; }
  [[nodiscard]] int projected() const { return before(projected_slots_); }

  /// Whether it has just these slots, each with one of its values or blank.
  [[nodiscard]] bool can_spell(const Solution& solution) const;
  /// The variables that are true in a solution, whole or partial, in order.
  [[nodiscard]] Literals facts_of(const Solution& solution) const;
  /// Those of them that tell it from others.
  [[nodiscard]] Literals identity_of(const Solution& solution) const;
  [[nodiscard]] bool is_same(const Solution& a, const Solution& b) const {
    return identity_of(a) == identity_of(b);
  }
  /// The clause that forbids one solution. The same grid with other unknowns is another solution,
  /// unless only digits count.
  [[nodiscard]] Literals blocking_clause(const Solution& solution) const;
  /// What the true variables spell, unchecked. Nothing if a cell has no digit, or any slot has two.
  [[nodiscard]] std::optional<Solution> spelt_by(const Literals& true_variables) const;

  /// For each slot, the literal of its least value.
  [[nodiscard]] Literals first_literals() const;

 private:
  struct Slot {
    Range values;
    int last;  ///< Its last variable.
  };

  Canvas canvas_;
  int cells_;
  int digit_slots_;
  int projected_slots_;
  std::vector<Slot> declared_;
  Range digits_;
  bool has_clued_digit_;
};

}  // namespace nobodyhome
