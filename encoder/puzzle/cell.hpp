#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nobodyhome {

using Digit = int;
inline constexpr Digit blank = 0;

/// Rows and columns count from 1. Numbers 0 and N+1 name the ring of places around the grid.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
};

using Cells = std::vector<Cell>;

struct Step {
  int rows = 0;
  int columns = 0;

  friend constexpr bool operator==(Step, Step) = default;
};

constexpr Cell operator+(Cell cell, Step step) {
  return {cell.row + step.rows, cell.column + step.columns};
}
constexpr Step operator-(Cell to, Cell from) {
  return {to.row - from.row, to.column - from.column};
}
constexpr Step operator*(int times, Step step) { return {times * step.rows, times * step.columns}; }

constexpr bool are_neighbours(Cell a, Cell b) {
  const Step step = a - b;
  return step.rows * step.rows + step.columns * step.columns == 1;
}

/// "r2c3".
std::string name_of(Cell cell);
/// "r2c3 r2c4".
std::string names_of(const Cells& cells);
/// Reads a name in either letter case.
std::optional<Cell> parse_cell(std::string_view name);

/// In reading order, each cell once.
Cells distinct(Cells cells);

}  // namespace nobodyhome
