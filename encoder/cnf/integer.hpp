#pragma once

#include <span>
#include <vector>

#include "encoder/base/range.hpp"
#include "encoder/cnf/cnf.hpp"

namespace nobodyhome {

/// One value of an integer in the direct encoding, where exactly one such literal is true.
struct Choice {
  int value;
  Literal literal;
};
/// In rising order, and never none.
using Choices = std::vector<Choice>;

/// An integer in the order encoding: one literal for each "at least v".
class Integer {
 public:
  explicit Integer(int constant) : values_{constant} {}
  /// The values rise, and `above[i]` means "more than `values[i]`".
  Integer(std::vector<int> values, Literals above)
      : values_(std::move(values)), above_(std::move(above)) {}

  /// A new integer with any of these values. If there are none, the formula is unsatisfiable.
  static Integer among(Cnf& cnf, std::vector<int> values);
  static Integer within(Cnf& cnf, Range range);
  static Integer of_choices(Cnf& cnf, const Choices& choices);

  /// The same number in the direct encoding.
  [[nodiscard]] Choices as_choices(Cnf& cnf) const;
  /// factor * this + offset, for a factor that is not 0.
  [[nodiscard]] Integer scaled(int factor, int offset = 0) const;
  /// This if the literal is true, and else 0.
  [[nodiscard]] Integer only_if(Cnf& cnf, Literal guard) const;

  [[nodiscard]] const std::vector<int>& values() const { return values_; }
  [[nodiscard]] int least() const { return values_.front(); }
  [[nodiscard]] int most() const { return values_.back(); }
  [[nodiscard]] bool is_dense() const { return most() - least() == std::ssize(above_); }

  [[nodiscard]] Literal at_least(int value) const {
    if (value <= least()) return always;
    if (value > most()) return never;
    return above_[(is_dense() ? value - least()
                              : std::ranges::lower_bound(values_, value) - values_.begin()) -
                  1];
  }
  [[nodiscard]] Literal at_most(int value) const { return ~at_least(value + 1); }

 private:
  std::vector<int> values_;
  Literals above_;
};
using Integers = std::vector<Integer>;

/// low + gap <= high.
void require_gap(Cnf& cnf, const Integer& low, int gap, const Integer& high);

Range range_of_sum(std::span<const Integer> terms);

/// The sum of the terms, which is required to be in the range. It is a balanced tree of partial
/// sums, and costs a few clauses for each pair of their values.
Integer sum_within(Cnf& cnf, std::span<const Integer> terms, Range range);

/// The terms add up to `total`.
void require_sum(Cnf& cnf, std::span<const Integer> terms, const Integer& total);

}  // namespace nobodyhome
