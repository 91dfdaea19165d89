#pragma once

#include "encoder/document/item.hpp"

namespace nobodyhome {

/// A way to move things on the grid that keeps their shape: a turn or a flip, and then a shift.
struct Motion {
  /// Where a step to the right and a step down then lead.
  Step right{0, 1};
  Step down{1, 0};
  /// Where the grid's top left corner then lies.
  Point corner{};

  static Motion by(Step shift) { return {.corner = {1.0 * shift.columns, 1.0 * shift.rows}}; }
  /// It lays a grid of that size back into the corner. The names are clockwise, half-turn,
  /// anticlockwise, left-right, top-bottom, diagonal and antidiagonal. Throws InputError.
  static Motion called(std::string_view name, GridSize size);

  [[nodiscard]] bool swaps_rows_and_columns() const { return right.columns == 0; }
  [[nodiscard]] bool is_a_shift() const { return right == Step{0, 1} && down == Step{1, 0}; }

  [[nodiscard]] Step operator()(Step step) const;
  [[nodiscard]] Point operator()(Point point) const;
  [[nodiscard]] GridSize operator()(GridSize size) const;
  /// An extra cell stays as it is.
  [[nodiscard]] Cell operator()(Cell cell) const;
  [[nodiscard]] Cells operator()(Cells cells) const;
  /// Its directions turn with it. It may then be no clue of the grid.
  [[nodiscard]] Clue operator()(Clue clue) const;
  /// Letters stay upright.
  [[nodiscard]] Drawing operator()(Drawing drawing) const;
  /// An item that has no place stays as it is.
  [[nodiscard]] Item operator()(Item item) const;
};

}  // namespace nobodyhome
