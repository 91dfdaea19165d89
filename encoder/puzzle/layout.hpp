#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "encoder/puzzle/cell.hpp"

namespace nobodyhome {

inline constexpr int min_size = 3;
inline constexpr int max_size = 36;

/// Throws InputError unless grids of this size are supported.
void require_supported_size(long long size);

struct BoxShape {
  int rows = 0;
  int columns = 0;

  friend bool operator==(BoxShape, BoxShape) = default;
};

/// For a prime size this is one row: there are no boxes.
BoxShape default_boxes(int size);

struct GridSize {
  int rows = 0;
  int columns = 0;

  friend bool operator==(GridSize, GridSize) = default;
};

/// The digits that a cell may hold.
struct DigitRange {
  Digit least = 1;
  Digit most = 1;

  [[nodiscard]] constexpr int count() const { return most - least + 1; }
  [[nodiscard]] constexpr bool contains(int number) const {
    return number >= least && number <= most;
  }
  friend bool operator==(DigitRange, DigitRange) = default;
};

/// The grid's size and regions.
class Layout {
 public:
  /// For each cell in reading order a region number, or nothing for a cell in no region.
  using RegionMap = std::vector<std::optional<int>>;

  /// These throw InputError for an unsupported size, or a region of other than `size` cells.
  explicit Layout(int size);
  Layout(int size, BoxShape boxes);
  Layout(int size, const RegionMap& regions);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int rows() const { return size_; }
  [[nodiscard]] int columns() const { return size_; }
  [[nodiscard]] GridSize grid_size() const { return {size_, size_}; }
  [[nodiscard]] DigitRange digits() const { return {1, size_}; }
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 1 && cell.row <= size_ && cell.column >= 1 && cell.column <= size_;
  }
  /// The place of a cell in reading order, from 0.
  [[nodiscard]] int index(Cell cell) const { return (cell.row - 1) * size_ + cell.column - 1; }

  /// Rows, then columns, then regions; each in reading order.
  [[nodiscard]] std::span<const Cells> houses() const { return houses_; }
  [[nodiscard]] std::string house_name(int house) const;
  [[nodiscard]] const Cells& row(int number) const { return houses_[number - 1]; }
  [[nodiscard]] const Cells& column(int number) const { return houses_[size_ + number - 1]; }
  [[nodiscard]] std::span<const Cells> regions() const {
    return houses().subspan(2 * static_cast<std::size_t>(size_));
  }
  /// Regions are numbered from 0 in the order in which they first appear.
  [[nodiscard]] std::optional<int> region_of(Cell cell) const { return region_of_[index(cell)]; }
  /// The shape of the regions, if they are regular boxes.
  [[nodiscard]] std::optional<BoxShape> boxes() const;

  /// Whether the regions are only the rows again, or there are none.
  [[nodiscard]] bool boxless() const {
    return regions().empty() || boxes() == BoxShape{1, columns()};
  }
  /// What a player calls a region: "box", "region" or "row".
  [[nodiscard]] std::string_view region_word() const {
    if (boxless()) return "row";
    return boxes() ? "box" : "region";
  }

  /// Whether these are two different cells of one house.
  [[nodiscard]] bool sees(Cell a, Cell b) const {
    return a != b && (a.row == b.row || a.column == b.column ||
                      (region_of(a) && region_of(a) == region_of(b)));
  }
  [[nodiscard]] bool sees_all(Cell cell, std::span<const Cell> others) const {
    return std::ranges::all_of(others, [&](Cell other) { return sees(cell, other); });
  }
  /// The cells that one meets, stepping from `start` until the grid ends.
  [[nodiscard]] Cells walk(Cell start, Step step) const;
  /// The step into the grid from a place beside a row or column.
  [[nodiscard]] std::optional<Step> inward_from(Cell place) const;
  [[nodiscard]] Cells neighbours(Cell cell) const;
  /// Every pair of cells that one of the steps joins.
  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs(std::span<const Step> steps) const;

  friend bool operator==(const Layout& a, const Layout& b) { return a.region_of_ == b.region_of_; }

 private:
  int size_;
  Cells cells_;
  RegionMap region_of_;
  std::vector<Cells> houses_;
};

}  // namespace nobodyhome
