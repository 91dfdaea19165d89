#pragma once

#include "encoder/puzzle/board.hpp"
#include "encoder/puzzle/pointer.hpp"
#include "encoder/puzzle/scope.hpp"

// What the rules on pointers share.

namespace nobodyhome {

inline constexpr std::string_view how_pointers_point =
    "A digit X at either end of a row or column points at the X-th cell of that row or column, "
    "counted from that "
    "end. So a 1 points at itself, and a digit in a corner points along both its row and its "
    "column.";

inline Var clued_digit(const Scope& scope) { return {scope.layout().clued_digit().slot}; }
/// Nothing while it is not filled in.
inline std::optional<Digit> clued_digit(const Board& board) {
  const Digit digit = board.at(board.layout().clued_digit().slot);
  return digit == blank ? std::nullopt : std::optional(digit);
}

inline std::string_view lacks_targets(const Layout& layout) {
  if (!layout.is_one_grid()) return one_grid;
  const bool all_point = layout.digits().least == 1 &&
                         layout.digits().most <= std::min(layout.rows(), layout.columns());
  return all_point ? "" : "every digit to point at a cell of its row and of its column";
}

/// For each side, whether its pointer targets the cell.
inline Truths pointers_at(const Scope& scope, Cell cell) {
  const auto [rows, columns] = scope.layout().grid_size();
  return {is(scope.digit({1, cell.column}), cell.row),
          is(scope.digit({rows, cell.column}), rows + 1 - cell.row),
          is(scope.digit({cell.row, 1}), cell.column),
          is(scope.digit({cell.row, columns}), columns + 1 - cell.column)};
}

}  // namespace nobodyhome
