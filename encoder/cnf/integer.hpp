#pragma once

#include <span>
#include <vector>

#include "encoder/cnf/cnf.hpp"

namespace nobodyhome {

/// A bounded integer in the order encoding: one literal for each "at least v".
class Integer {
 public:
  explicit Integer(int constant) : least_(constant) {}
  /// `above[i]` means "more than least + i".
  Integer(int least, Literals above) : least_(least), above_(std::move(above)) {}

  /// A new integer with any value in the range. An empty range makes the formula unsatisfiable.
  static Integer between(Cnf& cnf, int least, int most);
  /// The integer `first + i`, where `choices[i]` is the one true literal among the choices.
  static Integer of_choices(Cnf& cnf, int first, Clause choices);

  [[nodiscard]] int least() const { return least_; }
  [[nodiscard]] int most() const { return least_ + static_cast<int>(above_.size()); }
  [[nodiscard]] Literal at_least(int value) const {
    if (value <= least_) return always;
    return value > most() ? never : above_[value - least_ - 1];
  }
  [[nodiscard]] Literal at_most(int value) const { return ~at_least(value + 1); }

 private:
  int least_;
  Literals above_;
};

using Integers = std::vector<Integer>;

/// low + gap <= high.
void require_gap(Cnf& cnf, const Integer& low, int gap, const Integer& high);

/// The terms add up to `total`. Costs at most a few clauses for each pair of partial sums.
void require_sum(Cnf& cnf, std::span<const Integer> terms, const Integer& total);

/// All the lists of terms have the same sum.
void require_equal_sums(Cnf& cnf, std::span<const Integers> sums);

}  // namespace nobodyhome
