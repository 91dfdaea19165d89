#pragma once

#include <algorithm>

namespace nobodyhome {

/// The whole numbers from `least` to `most`. It is empty if `least` is the larger.
struct Range {
  /// Further from 0 than any value or sum may be, and small enough to add to another such.
  static constexpr int endless = 1'000'000'000;

  int least = -endless;
  int most = endless;

  [[nodiscard]] constexpr int count() const { return most - least + 1; }
  [[nodiscard]] constexpr bool contains(int number) const {
    return number >= least && number <= most;
  }
  friend constexpr bool operator==(Range, Range) = default;
};

constexpr Range exactly(int number) { return {number, number}; }
constexpr Range at_least(int number) { return {number, Range::endless}; }
constexpr Range at_most(int number) { return {-Range::endless, number}; }
constexpr Range overlap(Range a, Range b) {
  return {std::max(a.least, b.least), std::min(a.most, b.most)};
}

}  // namespace nobodyhome
