#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "encoder/base/range.hpp"
#include "encoder/puzzle/houses.hpp"
#include "encoder/puzzle/unknown.hpp"

namespace nobodyhome {

inline constexpr int max_extra_cells = 5000;
/// Of all the unknowns that a puzzle declares: how many numbers, and how many values for them.
inline constexpr int max_unknown_numbers = 20'000;
inline constexpr int max_unknown_values = 200'000;

/// What a rule lacks if it has no meaning among subgrids or holes.
inline constexpr std::string_view one_grid = "one grid with no subgrids or holes";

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

/// A canvas with its digits and its houses, and any extra cells and other unknowns.
///
/// Each number of a solution has a *slot*. The cells come first. One slot is then kept for the
/// clued digit, whether or not the rules have one, as the released DIMACS numbering has it. The
/// extra cells and the other unknowns follow.
class Layout : public Canvas {
 public:
  /// For each cell in reading order a region number, or nothing for a cell in no region.
  using RegionMap = std::vector<std::optional<int>>;

  /// With the usual boxes, and unless told otherwise the digits from 1 to the longer side. These
  /// and all that change the layout throw InputError.
  explicit Layout(Canvas canvas, std::optional<Range> digits = {});
  explicit Layout(GridSize size, std::optional<Range> digits = {}) : Layout(Canvas(size), digits) {}
  explicit Layout(int size) : Layout(GridSize{size, size}) {}

  void set_boxes(GridSize boxes);
  /// As in f-puzzles, the rows are then the regions, unless the grid is raw.
  void set_no_boxes();
  void set_regions(const RegionMap& labels);
  /// Lets digits repeat in rows and columns, and in boxes that were not set.
  void make_raw();
  void add_extra_cells(ExtraCells extra);
  /// Adds the extra cells, unless the layout has this very group already.
  void require_extra_cells(ExtraCells extra) {
    if (find(extra.group) == nullptr || *find(extra.group) != extra) add_extra_cells(extra);
  }

  void add_unknown(Unknown unknown);
  /// Throws InputError unless the cells can be shared among regions of so many.
  void require_room_for_regions_of(int size) const;
  /// Takes the boxes away. The labels of the regions that are found stand in `region_labels`.
  void make_regions_unknown();
  /// From then on a cell may be worth something other than its digit.
  void allow_values() { has_values_ = true; }
  /// From then on the digits take in 0, which stands for an empty cell and may repeat.
  void allow_empty_cells();
  /// From then on what players call boxes are not its regions, so no rule may speak of those.
  void leave_boxes_to_be_found() { has_boxes_to_be_found_ = true; }

  [[nodiscard]] Range digits() const { return digits_; }
  /// The digits that players write, which leave out the 0 of an empty cell.
  [[nodiscard]] Range written_digits() const {
    return {has_empty_cells_ ? 1 : digits_.least, digits_.most};
  }
  [[nodiscard]] bool has_empty_cells() const { return has_empty_cells_; }
  [[nodiscard]] bool stands_for_empty(Digit digit) const { return has_empty_cells_ && digit == 0; }
  [[nodiscard]] bool has_boxes_to_be_found() const { return has_boxes_to_be_found_; }
  [[nodiscard]] bool is_raw() const { return raw_; }
  [[nodiscard]] bool has_values() const { return has_values_; }
  /// Whether it is one square grid, and its digits run from 1 to its side.
  [[nodiscard]] bool is_ordinary() const {
    return is_one_grid() && is_square() && digits_ == Range{1, rows()};
  }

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
    return {parse_group("CC").value(), static_cast<int>(cells().size()), columns()};
  }
  [[nodiscard]] Cell label_of(Cell cell) const { return region_labels().at(index(cell)); }

  /// Whether it is in the grid or one of the extra cells.
  [[nodiscard]] bool has(Cell cell) const {
    return contains(cell) || std::ranges::binary_search(extra_cells_, cell);
  }
  /// The place of a cell in reading order, from 0. Extra cells follow the grid.
  [[nodiscard]] int index(Cell cell) const {
    if (!cell.is_extra()) return Canvas::index(cell);
    return static_cast<int>(std::ssize(cells()) +
                            (std::ranges::lower_bound(extra_cells_, cell) - extra_cells_.begin()));
  }
  [[nodiscard]] int slot(Cell cell) const { return index(cell) + (cell.is_extra() ? 1 : 0); }
  /// The slot at which the numbers of `unknowns` begin.
  [[nodiscard]] int first_unknown_slot() const { return static_cast<int>(cells().size()) + 1; }
  /// The unknown that Nobody Home adds. It is not among `unknowns`: see `unknowns_of`.
  [[nodiscard]] Unknown clued_digit() const {
    return {.name = "clued-digit",
            .values = digits_,
            .noun = "the clued digit",
            .slot = first_unknown_slot() - 1};
  }

  /// Where no digit may repeat: the lines, unless the grid is raw, and then the regions.
  [[nodiscard]] std::span<const House> houses() const { return houses_->all; }
  /// The rows and then the columns of each subgrid in turn, whether or not they are houses.
  [[nodiscard]] std::span<const House> lines() const { return *lines_; }
  /// These two are only for a layout that is one grid.
  [[nodiscard]] const Cells& row(int number) const { return lines()[number - 1].cells; }
  [[nodiscard]] const Cells& column(int number) const { return lines()[rows() + number - 1].cells; }

  /// The boxes, or what stands in their place.
  [[nodiscard]] std::span<const Cells> regions() const { return houses_->regions; }
  /// A place in that list. Where regions overlap, it is the first that has the cell.
  [[nodiscard]] std::optional<int> region_of(Cell cell) const {
    return cell.is_extra() ? std::nullopt : region_map()[index(cell)];
  }
  [[nodiscard]] const RegionMap& region_map() const { return houses_->region_of; }
  /// Whether some cell is in two boxes, as where subgrids overlap by a part of a box.
  [[nodiscard]] bool regions_overlap() const { return houses_->regions_overlap; }
  /// The shape of the regions, if they are regular boxes of one shape.
  [[nodiscard]] std::optional<GridSize> boxes() const;
  /// Whether there are no regions, or they only say again that a row has no repeats.
  [[nodiscard]] bool boxless() const;
  /// What a player calls a region: "box", "region" or "row".
  [[nodiscard]] std::string_view region_word() const;
  /// Whether the regions are those that the grid has if nothing is said of them.
  [[nodiscard]] bool has_usual_regions() const;
  /// Whether a thick line is drawn between two places that share an edge.
  [[nodiscard]] bool has_wall_between(Cell a, Cell b) const;

  /// The row and column of a cell within its own group. Extra cells with no rows of their own lie
  /// in rows as long as the grid's.
  [[nodiscard]] Cell place_in_group(Cell cell) const;
  /// The cell that far away in the same group, if there is one.
  [[nodiscard]] std::optional<Cell> moved(Cell cell, Step step) const;

  friend bool operator==(const Layout& a, const Layout& b) {
    const Canvas& canvas = a;
    return canvas == b && std::ranges::equal(a.regions(), b.regions()) &&
           std::tie(a.digits_, a.raw_, a.has_empty_cells_, a.extra_groups_, a.unknowns_) ==
               std::tie(b.digits_, b.raw_, b.has_empty_cells_, b.extra_groups_, b.unknowns_);
  }

 private:
  struct Houses {
    std::vector<House> all;
    std::vector<Cells> regions{};
    RegionMap region_of{};
    bool regions_overlap = false;
  };

  void cut_into_boxes(std::vector<GridSize> shapes);
  void list_houses(std::vector<House> regions);
  void list_unknowns();

  Range digits_;
  bool raw_ = false;
  bool regions_were_set_ = false;
  bool unknown_regions_ = false;
  bool has_values_ = false;
  bool has_empty_cells_ = false;
  bool has_boxes_to_be_found_ = false;
  /// These are shared, since layouts are copied far more often than they are changed.
  std::shared_ptr<const std::vector<House>> lines_;
  std::shared_ptr<const Houses> houses_;
  /// For each subgrid, if the regions are regular boxes.
  std::vector<GridSize> box_shapes_;
  std::vector<ExtraCells> extra_groups_;
  Cells extra_cells_;
  std::vector<Unknown> unknowns_;
};

}  // namespace nobodyhome
