#pragma once

#include "encoder/puzzle/layout.hpp"
#include "nobodyhome/solution.hpp"
#include "solver_driver/explain/marks.hpp"

namespace nobodyhome::explain {

/// A numbering of the slots as if the grid were turned or flipped. Of equally easy steps, that on
/// the first slots is taken, so a rating is the same for all eight ways to lay out a puzzle only if
/// they are all numbered alike.
class Turn {
 public:
  /// It leaves each slot its number.
  Turn() = default;
  /// The one in which the digits of the solution, and then its other values, come in the least
  /// order.
  Turn(const Layout& layout, const Solution& solution);

  /// From the number in the layout, and back.
  [[nodiscard]] int turned(int slot) const { return turned_.empty() ? slot : turned_[slot]; }
  [[nodiscard]] int real(int slot) const { return real_.empty() ? slot : real_[slot]; }
  /// Empty if none changes.
  [[nodiscard]] const Slots& all_turned() const { return turned_; }

 private:
  Slots turned_;
  Slots real_;
};

}  // namespace nobodyhome::explain
