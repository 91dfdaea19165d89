#pragma once

#include <optional>
#include <vector>

namespace nobodyhome {

/// A grid and its clued digit. One grid with two possible clued digits is two solutions.
struct Solution {
  int size = 0;
  std::vector<int> digits;         ///< Row by row.
  std::optional<int> clued_digit;  ///< Only under a rule that has one.

  /// Rows and columns count from 1.
  [[nodiscard]] int at(int row, int column) const { return digits[(row - 1) * size + column - 1]; }

  friend bool operator==(const Solution&, const Solution&) = default;
};

}  // namespace nobodyhome
