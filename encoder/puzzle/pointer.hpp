#pragma once

#include <array>
#include <vector>

#include "encoder/puzzle/layout.hpp"

namespace nobodyhome {

/// The end cell of a row or column, read from outside.
struct Pointer {
  Cell outside;
  Step inward;

  [[nodiscard]] constexpr Cell cell() const { return outside + inward; }
  /// The cell pointed at when the end cell holds `digit`.
  [[nodiscard]] constexpr Cell target(Digit digit) const { return outside + digit * inward; }
};

enum class Side { top, bottom, left, right };
inline constexpr std::array sides{Side::top, Side::bottom, Side::left, Side::right};

/// The pointer of row or column `number` on one side.
constexpr Pointer pointer_at(GridSize size, Side side, int number) {
  if (side == Side::top) return {{0, number}, {1, 0}};
  if (side == Side::bottom) return {{size.rows + 1, number}, {-1, 0}};
  if (side == Side::left) return {{number, 0}, {0, 1}};
  return {{number, size.columns + 1}, {0, -1}};
}

constexpr int length_of(GridSize size, Side side) {
  return side == Side::top || side == Side::bottom ? size.columns : size.rows;
}

inline std::vector<Pointer> all_pointers(GridSize size) {
  std::vector<Pointer> pointers;
  pointers.reserve(2 * static_cast<std::size_t>(size.rows + size.columns));
  for (const Side side : sides) {
    for (int number = 1; number <= length_of(size, side); ++number)
      pointers.push_back(pointer_at(size, side, number));
  }
  return pointers;
}

}  // namespace nobodyhome
