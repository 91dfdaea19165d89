#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace nobodyhome {

using Digit = int;
/// No digit or other value, since 0 may be a digit and an unknown may be negative.
inline constexpr Digit blank = -1'000'000'000;

/// The name of a group of extra cells: up to 13 letters, packed so that a cell stays a small value.
enum class Group : std::uint64_t { grid = 0 };

/// Rows and columns count from 1. Numbers 0 and N+1 name the ring of places around the grid. An
/// extra cell has its number as its column, or 0 if it is alone in its group.
struct Cell {
  int row = 0;
  int column = 0;
  Group group = Group::grid;

  [[nodiscard]] constexpr bool is_extra() const { return group != Group::grid; }

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr auto operator<=>(Cell a, Cell b) {
    return std::tie(a.group, a.row, a.column) <=> std::tie(b.group, b.row, b.column);
  }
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
  return !a.is_extra() && !b.is_extra() && step.rows * step.rows + step.columns * step.columns == 1;
}

/// At an edge or a corner.
constexpr bool touch(Cell a, Cell b) {
  const Step step = a - b;
  return !a.is_extra() && !b.is_extra() && a != b && step.rows * step.rows <= 1 &&
         step.columns * step.columns <= 1;
}

/// In capitals.
std::string name_of(Group group);
/// Reads letters of either case.
std::optional<Group> parse_group(std::string_view name);
/// Reads a name such as "VX3" or "VX", whether or not there is such a group.
std::optional<Cell> parse_extra_cell(std::string_view name);

/// "r2c3", or "VX3".
std::string name_of(Cell cell);
/// "r2c3 r2c4".
std::string names_of(const Cells& cells);
/// Reads a name in either letter case.
std::optional<Cell> parse_cell(std::string_view name);

/// In reading order, each cell once.
Cells distinct(Cells cells);

}  // namespace nobodyhome
