#pragma once

#include "encoder/cnf/literal.hpp"
#include "encoder/puzzle/cell.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

/// The public numbering of the variables that make up a solution.
class Variables {
 public:
  explicit constexpr Variables(int size) : size_(size) {}

  [[nodiscard]] constexpr Literal holds(Cell cell, Digit digit) const {
    return Literal::of_variable(((cell.row - 1) * size_ + cell.column - 1) * size_ + digit);
  }
  /// The selector that makes `digit` the clued digit.
  [[nodiscard]] constexpr Literal clued(Digit digit) const {
    return Literal::of_variable(size_ * size_ * size_ + digit);
  }
  /// Auxiliary variables follow this one.
  [[nodiscard]] constexpr int count() const { return clued(size_).variable(); }

  /// The clause that forbids one solution. It covers the selector, since the same grid with another
  /// clued digit is another solution.
  [[nodiscard]] Literals blocking_clause(const Solution& solution) const {
    Literals clause;
    clause.reserve(solution.digits.size() + 1);
    for (int row = 1; row <= size_; ++row) {
      for (int column = 1; column <= size_; ++column) {
        clause.push_back(~holds({row, column}, solution.at(row, column)));
      }
    }
    if (solution.clued_digit) clause.push_back(~clued(*solution.clued_digit));
    return clause;
  }

 private:
  int size_;
};

}  // namespace nobodyhome
