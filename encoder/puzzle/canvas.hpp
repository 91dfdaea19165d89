#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "encoder/puzzle/cell.hpp"

namespace nobodyhome {

/// The most rows or columns, and the highest digit.
inline constexpr int max_size = 36;
inline constexpr int max_subgrids = 32;

/// Of a grid or a box.
struct GridSize {
  int rows = 0;
  int columns = 0;

  /// The place of a cell in the rectangle, in reading order from 0.
  [[nodiscard]] int offset(Cell cell) const { return (cell.row - 1) * columns + cell.column - 1; }

  friend bool operator==(GridSize, GridSize) = default;
};

/// Throws InputError unless there may be so many rows and columns.
void require_supported_size(long long rows, long long columns);

/// A rectangle of cells, by its top left and bottom right corners.
struct Block {
  Cell first;
  Cell last;

  /// From any two opposite corners.
  static Block between(Cell a, Cell b);

  [[nodiscard]] GridSize size() const {
    return {last.row - first.row + 1, last.column - first.column + 1};
  }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
  /// In reading order.
  [[nodiscard]] Cells cells() const;

  friend bool operator==(const Block&, const Block&) = default;
};

/// Where the cells are: a rectangle, less any holes, and the subgrids within it. A subgrid is a
/// block with rows, columns and boxes of its own, like each of the five grids of a samurai.
class Canvas {
 public:
  /// Throws InputError.
  explicit Canvas(GridSize size, std::vector<Block> subgrids = {}, const Cells& holes = {});

  [[nodiscard]] int rows() const { return size_.rows; }
  [[nodiscard]] int columns() const { return size_.columns; }
  [[nodiscard]] GridSize grid_size() const { return size_; }
  [[nodiscard]] bool is_square() const { return rows() == columns(); }
  [[nodiscard]] Block bounds() const { return {{1, 1}, {rows(), columns()}}; }

  /// If none was named, the whole rectangle is the only one.
  [[nodiscard]] const std::vector<Block>& subgrids() const { return subgrids_; }
  [[nodiscard]] bool names_subgrids() const { return names_subgrids_; }
  /// Whether it is one rectangle whose rows and columns run from edge to edge.
  [[nodiscard]] bool is_one_grid() const {
    return !has_holes() && subgrids_.size() == 1 && subgrids_.front() == bounds();
  }
  /// The longest side of a subgrid.
  [[nodiscard]] int longer_side() const;

  /// In reading order, without the holes.
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] bool has_holes() const { return !indices_.empty(); }
  [[nodiscard]] Cells holes() const;
  [[nodiscard]] bool is_hole(Cell cell) const { return bounds().contains(cell) && !contains(cell); }
  /// Whether it is one of the cells: within the rectangle, and no hole.
  [[nodiscard]] bool contains(Cell cell) const {
    return bounds().contains(cell) && (!has_holes() || indices_[offset(cell)] >= 0);
  }
  /// The place of one of the cells in that list, from 0.
  [[nodiscard]] int index(Cell cell) const {
    return has_holes() ? indices_[offset(cell)] : offset(cell);
  }

  /// Takes an item for each cell, and gives one for each place of the rectangle.
  template <class Items>
  [[nodiscard]] Items with_holes(const Items& items, const typename Items::value_type& hole) const {
    Items all(static_cast<std::size_t>(rows()) * columns(), hole);
    for (const Cell cell : cells_) all[offset(cell)] = items[index(cell)];
    return all;
  }
  /// The other way round.
  template <class Items>
  [[nodiscard]] Items without_holes(const Items& all) const {
    Items items;
    for (const Cell cell : cells_) items.push_back(all[offset(cell)]);
    return items;
  }

  /// The cells that one meets, stepping from `start` until a hole or the edge.
  [[nodiscard]] Cells walk(Cell start, Step step) const;
  /// For each subgrid that the step enters from this place: its cells in that direction.
  [[nodiscard]] std::vector<Cells> lines_seen_from(Cell place, Step step) const;
  /// The same along rows and columns. A place between two subgrids has several.
  [[nodiscard]] std::vector<Cells> lines_seen_from(Cell place) const;
  /// Whether an outside clue can stand here: it is no cell, and is beside a row or column.
  [[nodiscard]] bool is_beside_a_line(Cell place) const {
    return !contains(place) && !lines_seen_from(place).empty();
  }

  [[nodiscard]] Cells neighbours(Cell cell) const;
  /// Every pair of cells that one of the steps joins.
  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs(std::span<const Step> steps) const;
  /// Every two cells that share an edge.
  [[nodiscard]] std::vector<std::pair<Cell, Cell>> dominoes() const;
  /// The place of two such cells in that list, in either order.
  [[nodiscard]] std::optional<int> edge_between(Cell a, Cell b) const;
  /// Every 2x2 block of cells.
  [[nodiscard]] std::vector<Cells> squares() const;

  /// Unlike `index`, this counts the holes too.
  [[nodiscard]] int offset(Cell cell) const { return size_.offset(cell); }

  friend bool operator==(const Canvas&, const Canvas&) = default;

 private:
  GridSize size_;
  bool names_subgrids_;
  std::vector<Block> subgrids_;
  Cells cells_;
  /// Only if there are holes: for each place its index, or -1.
  std::vector<int> indices_;
  /// For each cell, how many dominoes start at earlier cells.
  std::vector<int> earlier_edges_;
};

}  // namespace nobodyhome
