#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "encoder/base/range.hpp"
#include "encoder/puzzle/cell.hpp"
#include "encoder/puzzle/unknown.hpp"

namespace nobodyhome {

/// The most rows or columns, and the highest digit.
inline constexpr int max_size = 36;
inline constexpr int max_extra_cells = 5000;
/// Of all the unknowns that a puzzle declares: how many numbers, and how many values for them.
inline constexpr int max_unknown_numbers = 20'000;
inline constexpr int max_unknown_values = 200'000;

/// Of a grid or a box.
struct GridSize {
  int rows = 0;
  int columns = 0;

  friend bool operator==(GridSize, GridSize) = default;
};

/// Throws InputError unless there may be so many rows and columns.
void require_supported_size(long long rows, long long columns);

/// The boxes of so many cells, as nearly square as tile the grid. Nothing if only rows or columns
/// do.
std::optional<GridSize> boxes_of(GridSize grid, int cells);

/// Unknowns that are named like cells, and hold digits, but lie outside the grid and in no house.
struct ExtraCells {
  Group group;
  int count = 1;
  /// If they are laid out in rows, their length; else 0.
  int columns = 0;

  /// From 0.
  [[nodiscard]] Cell at(int place) const { return {0, count == 1 ? 0 : place + 1, group}; }

  friend bool operator==(const ExtraCells&, const ExtraCells&) = default;
};

/// The grid's size, digits and houses, and any extra cells and other unknowns.
class Layout {
 public:
  /// For each cell in reading order a region number, or nothing for a cell in no region.
  using RegionMap = std::vector<std::optional<int>>;

  /// With the usual boxes, and unless told otherwise the digits from 1 to the longer side. These
  /// and all that change the layout throw InputError.
  explicit Layout(int size) : Layout(GridSize{size, size}) {}
  explicit Layout(GridSize size, std::optional<Range> digits = {});

  void set_boxes(GridSize boxes);
  /// As in f-puzzles, the rows are then the regions, unless the grid is raw.
  void set_no_boxes();
  void set_regions(const RegionMap& regions);
  /// Lets digits repeat in rows and columns, and in boxes that were not set.
  void make_raw();
  void add_extra_cells(ExtraCells extra);
  /// The same, unless just those are there already.
  void require_extra_cells(ExtraCells extra) {
    if (find(extra.group) == nullptr || *find(extra.group) != extra) add_extra_cells(extra);
  }

  void add_unknown(Unknown unknown);
  /// Takes the boxes away. The labels of the regions that are found stand in `region_labels`.
  void make_regions_unknown();
  /// From then on a cell may be worth something other than its digit.
  void allow_values() { has_values_ = true; }

  [[nodiscard]] int rows() const { return size_.rows; }
  [[nodiscard]] int columns() const { return size_.columns; }
  [[nodiscard]] GridSize grid_size() const { return size_; }
  [[nodiscard]] Range digits() const { return digits_; }
  [[nodiscard]] bool is_raw() const { return raw_; }
  [[nodiscard]] bool has_values() const { return has_values_; }
  [[nodiscard]] int longer_side() const { return std::max(rows(), columns()); }
  [[nodiscard]] bool is_square() const { return rows() == columns(); }
  /// Whether it is square, and its digits run from 1 to its side.
  [[nodiscard]] bool is_ordinary() const { return is_square() && digits_ == Range{1, rows()}; }

  /// Of the grid, in reading order.
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] const Cells& extra_cells() const { return extra_cells_; }
  [[nodiscard]] const std::vector<ExtraCells>& extra_groups() const { return extra_groups_; }
  [[nodiscard]] const ExtraCells* find(Group group) const;
  /// The groups of extra cells, then the declared unknowns, and last the helpers.
  [[nodiscard]] const std::vector<Unknown>& unknowns() const { return unknowns_; }
  [[nodiscard]] const Unknown* find(std::string_view name) const;
  /// The size of `Solution::unknowns`.
  [[nodiscard]] int unknown_numbers() const {
    return unknowns_.empty() ? 0 : unknowns_.back().first + unknowns_.back().count;
  }

  [[nodiscard]] bool has_unknown_regions() const { return unknown_regions_; }
  /// For regions that are to be found: an extra cell for each cell of the grid.
  [[nodiscard]] ExtraCells region_labels() const {
    return {parse_group("CC").value(), static_cast<int>(cells_.size()), columns()};
  }
  [[nodiscard]] Cell label_of(Cell cell) const { return region_labels().at(index(cell)); }

  /// Whether the cell is in the grid.
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 1 && cell.row <= rows() && cell.column >= 1 && cell.column <= columns();
  }
  /// Whether it is in the grid or one of the extra cells.
  [[nodiscard]] bool has(Cell cell) const {
    return contains(cell) || std::ranges::binary_search(extra_cells_, cell);
  }
  /// The place of a cell in reading order, from 0. Extra cells follow the grid.
  [[nodiscard]] int index(Cell cell) const {
    if (!cell.is_extra()) return (cell.row - 1) * columns() + cell.column - 1;
    return static_cast<int>(std::ssize(cells_) +
                            (std::ranges::lower_bound(extra_cells_, cell) - extra_cells_.begin()));
  }

  /// Where no digit may repeat: rows, then columns, then regions; each in reading order.
  [[nodiscard]] std::span<const Cells> houses() const {
    return raw_ ? regions() : lines_and_regions_;
  }
  [[nodiscard]] std::string house_name(int house) const;
  [[nodiscard]] const Cells& row(int number) const { return lines_and_regions_[number - 1]; }
  [[nodiscard]] const Cells& column(int number) const {
    return lines_and_regions_[rows() + number - 1];
  }
  [[nodiscard]] std::span<const Cells> regions() const {
    return std::span(lines_and_regions_).subspan(rows() + columns());
  }

  /// Regions are numbered from 0 in the order in which they first appear.
  [[nodiscard]] std::optional<int> region_of(Cell cell) const {
    return cell.is_extra() ? std::nullopt : region_of_[index(cell)];
  }
  [[nodiscard]] const RegionMap& region_map() const { return region_of_; }
  /// The shape of the regions, if they are regular boxes.
  [[nodiscard]] std::optional<GridSize> boxes() const;
  /// Whether there are no regions, or they only say again that a row has no repeats.
  [[nodiscard]] bool boxless() const {
    return regions().empty() || (!raw_ && boxes() == GridSize{1, columns()});
  }
  /// What a player calls a region: "box", "region" or "row".
  [[nodiscard]] std::string_view region_word() const;
  /// Whether the regions are those that the grid has if nothing is said of them.
  [[nodiscard]] bool has_usual_regions() const;

  /// Whether these are two different cells of one house.
  [[nodiscard]] bool sees(Cell a, Cell b) const {
    if (a == b || a.is_extra() || b.is_extra()) return false;
    return (!raw_ && (a.row == b.row || a.column == b.column)) ||
           (region_of(a) && region_of(a) == region_of(b));
  }
  [[nodiscard]] bool see_each_other(const Cells& cells) const;
  /// Whether the houses make these cells hold each digit once.
  [[nodiscard]] bool hold_every_digit(const Cells& cells) const {
    return std::ssize(cells) == digits_.count() && see_each_other(cells);
  }

  /// The cells that one meets, stepping from `start` until the grid ends.
  [[nodiscard]] Cells walk(Cell start, Step step) const;
  /// The step into the grid from a place beside a row or column.
  [[nodiscard]] std::optional<Step> inward_from(Cell place) const;
  [[nodiscard]] Cells neighbours(Cell cell) const;
  /// The row and column of a cell within its own group. Extra cells with no rows of their own lie
  /// in rows as long as the grid's.
  [[nodiscard]] Cell place_in_group(Cell cell) const;
  /// The cell that far away in the same group, if there is one.
  [[nodiscard]] std::optional<Cell> moved(Cell cell, Step step) const;
  /// Every pair of cells that one of the steps joins.
  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs(std::span<const Step> steps) const;
  /// Every two cells that share an edge.
  [[nodiscard]] std::vector<std::pair<Cell, Cell>> dominoes() const;

  /// The place of two such cells in that list, in either order.
  [[nodiscard]] std::optional<int> edge_between(Cell a, Cell b) const;

  friend bool operator==(const Layout& a, const Layout& b) {
    return std::tie(a.size_, a.digits_, a.raw_, a.region_of_, a.extra_groups_, a.unknowns_) ==
           std::tie(b.size_, b.digits_, b.raw_, b.region_of_, b.extra_groups_, b.unknowns_);
  }

 private:
  void list_unknowns();

  GridSize size_;
  Range digits_;
  bool raw_ = false;
  bool regions_were_set_ = false;
  bool unknown_regions_ = false;
  bool has_values_ = false;
  Cells cells_;
  RegionMap region_of_;
  std::vector<Cells> lines_and_regions_;
  std::vector<ExtraCells> extra_groups_;
  Cells extra_cells_;
  std::vector<Unknown> unknowns_;
};

}  // namespace nobodyhome
