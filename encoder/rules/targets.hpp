#pragma once

#include <array>

#include "encoder/rules/encoder.hpp"

namespace nobodyhome {

inline constexpr std::string_view how_pointers_point =
    "A digit X at either end of a row or column points at the X-th cell of that row or column, "
    "counted from that "
    "end. So a 1 points at itself, and a digit in a corner points along both its row and its "
    "column.";

/// For each side, in the order of `sides`, the literal that makes its pointer target the cell.
inline std::array<Literal, 4> pointers_at(const Encoder& encoder, Cell cell) {
  const int size = encoder.size();
  return {encoder.holds({1, cell.column}, cell.row),
          encoder.holds({size, cell.column}, size + 1 - cell.row),
          encoder.holds({cell.row, 1}, cell.column),
          encoder.holds({cell.row, size}, size + 1 - cell.column)};
}

}  // namespace nobodyhome
