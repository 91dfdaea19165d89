#pragma once

#include "solver_driver/explain/parts.hpp"
#include "solver_driver/explain/reckoning.hpp"

// Seeks small whole-number combinations of houses and sums in which most cells cancel, or which
// leave little slack.

namespace nobodyhome::explain {

/// For places in some list, how many times each is added. None is 0.
using Multiples = std::map<int, int>;

/// An equation that one premise states.
struct StatedSum {
  Equation equation;
  int premise;
};

/// With those of pairs whose table has one sum, such as an X.
std::vector<StatedSum> stated_sums(const Parts& parts);

struct Combination {
  /// Of the full units, and of the stated sums.
  Multiples units;
  Multiples sums{};

  /// Whether it takes some units from others.
  [[nodiscard]] bool compares_sets() const;

  friend bool operator==(const Combination&, const Combination&) = default;
  friend auto operator<=>(const Combination& a, const Combination& b) {
    return std::tie(a.units, a.sums) <=> std::tie(b.units, b.sums);
  }
};

Equation equation_of(const Combination& combination, const std::vector<StatedSum>& sums,
                     const Premises& premises);

/// Sets of units that lie close together: each by itself, a few lines, a few boxes.
std::vector<Multiples> nearby_units(const Premises& premises);
/// Some units less others, such that what is left on either side is small or tightly bound.
std::vector<Multiples> comparable_units(const Parts& parts, const Notes& notes);

/// Each digit, and each class that has a name.
std::vector<Mask> digits_to_count(const Notes& notes);

/// Takes sums from each of the sets of units, and with `sums_alone` also adds up sums that meet.
/// Throws Stopped.
std::set<Combination> promising_combinations(const std::vector<Multiples>& starts, bool sums_alone,
                                             const std::vector<StatedSum>& sums,
                                             const Premises& premises, const Notes& notes);

}  // namespace nobodyhome::explain
