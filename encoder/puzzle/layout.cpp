#include "encoder/puzzle/layout.hpp"

#include <array>
#include <map>

#include "encoder/base/refuse.hpp"

namespace nobodyhome {
namespace {

bool tile(GridSize boxes, GridSize grid) {
  return boxes.rows >= 1 && boxes.columns >= 1 && grid.rows % boxes.rows == 0 &&
         grid.columns % boxes.columns == 0;
}

Layout::RegionMap map_of_boxes(GridSize grid, GridSize boxes) {
  Layout::RegionMap regions;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column)
      regions.emplace_back(row / boxes.rows * (grid.columns / boxes.columns) +
                           column / boxes.columns);
  }
  return regions;
}

GridSize usual_boxes(GridSize grid) {
  return boxes_of(grid, std::max(grid.rows, grid.columns)).value_or(GridSize{1, grid.columns});
}

}  // namespace

void require_supported_size(long long rows, long long columns) {
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > max_size)
    refuse("a {0}x{1} grid is not supported: sizes run from 1x1 to {2}x{2}", rows, columns,
           max_size);
}

std::optional<GridSize> boxes_of(GridSize grid, int cells) {
  for (int height = max_size; height >= 2; --height) {
    if (height * height > cells || cells % height != 0) continue;
    for (const GridSize boxes :
         {GridSize{height, cells / height}, GridSize{cells / height, height}}) {
      if (tile(boxes, grid)) return boxes;
    }
  }
  return std::nullopt;
}

Layout::Layout(GridSize size, std::optional<Range> digits)
    : size_(size), digits_(digits.value_or(Range{1, std::max(size.rows, size.columns)})) {
  require_supported_size(size.rows, size.columns);
  if (!Range{0, 1}.contains(digits_.least) || digits_.most < digits_.least ||
      digits_.most > max_size)
    refuse("digits must run from 0 or 1 up to at most {}", max_size);
  for (int number = 1; number <= rows(); ++number)
    lines_and_regions_.push_back(walk({number, 0}, {0, 1}));
  for (const Cells& line : lines_and_regions_)
    cells_.insert(cells_.end(), line.begin(), line.end());
  for (int number = 1; number <= columns(); ++number)
    lines_and_regions_.push_back(walk({0, number}, {1, 0}));
  set_boxes(usual_boxes(size));
  regions_were_set_ = false;
}

void Layout::set_boxes(GridSize boxes) {
  if (!tile(boxes, size_))
    refuse("boxes of {}x{} do not fit a {}x{} grid", boxes.rows, boxes.columns, rows(), columns());
  set_regions(map_of_boxes(size_, boxes));
}

void Layout::set_no_boxes() {
  set_regions(raw_ ? RegionMap(cells_.size()) : map_of_boxes(size_, {1, columns()}));
  regions_were_set_ = false;
}

void Layout::set_regions(const RegionMap& regions) {
  if (regions.size() != cells_.size())
    refuse("the regions cover {} cells, but the grid has {}", regions.size(), cells_.size());
  const int lines = rows() + columns();
  lines_and_regions_.resize(lines);
  region_of_.assign(cells_.size(), std::nullopt);
  regions_were_set_ = true;
  std::map<int, int> renumbered;
  for (const Cell cell : cells_) {
    const auto& label = regions[index(cell)];
    if (!label) continue;
    const auto [entry, is_new] = renumbered.emplace(*label, renumbered.size());
    if (is_new) lines_and_regions_.emplace_back();
    lines_and_regions_[lines + entry->second].push_back(cell);
    region_of_[index(cell)] = entry->second;
  }
}

void Layout::make_raw() {
  raw_ = true;
  if (!regions_were_set_) set_no_boxes();
}

void Layout::add_extra_cells(ExtraCells extra) {
  if (find(extra.group) != nullptr)
    refuse("there are extra cells called {} already", name_of(extra.group));
  if (extra.count < 1 || extra.count > max_extra_cells - std::ssize(extra_cells_))
    refuse("there must be from 1 to {} extra cells in all", max_extra_cells);
  extra_groups_.insert(std::ranges::upper_bound(extra_groups_, extra.group, {}, &ExtraCells::group),
                       extra);
  const auto place =
      extra_cells_.insert(std::ranges::lower_bound(extra_cells_, extra.at(0)), extra.count, Cell());
  for (int i = 0; i < extra.count; ++i) place[i] = extra.at(i);
  list_unknowns();
}

void Layout::add_unknown(Unknown unknown) {
  constexpr std::size_t most_unknowns = 1000;
  if (find(unknown.name) != nullptr || unknown.name == "regions")
    refuse("the name {} is taken by another unknown", unknown.name);
  if (unknown.site == Unknown::Site::edge) unknown.count = static_cast<int>(dominoes().size());
  if (unknown.site == Unknown::Site::cell) {
    unknown.count = static_cast<int>(cells_.size());
    unknown.columns = columns();
  }
  unknowns_.push_back(std::move(unknown));
  list_unknowns();
  long long values = 0;
  for (const Unknown& each : unknowns_) {
    if (each.site != Unknown::Site::extra_cells) values += 1LL * each.count * each.values.count();
  }
  if (unknowns_.size() - extra_groups_.size() > most_unknowns ||
      unknown_numbers() - std::ssize(extra_cells_) > max_unknown_numbers ||
      values > max_unknown_values)
    refuse(
        "there may be at most {} unknowns, with {} numbers to find and {} values for them in all",
        most_unknowns, max_unknown_numbers, max_unknown_values);
}

void Layout::make_regions_unknown() {
  if (unknown_regions_) return;
  if (!has_usual_regions() && !boxless())
    refuse("the regions cannot be unknown, since the puzzle gives them");
  const int regions = static_cast<int>(cells_.size()) / digits_.count();
  if (regions * digits_.count() != std::ssize(cells_) || regions > digits_.count())
    refuse("{} cells cannot be cut into regions of {}, with no more regions than digits",
           cells_.size(), digits_.count());
  set_no_boxes();
  require_extra_cells(region_labels());
  unknown_regions_ = true;
  list_unknowns();
}

void Layout::list_unknowns() {
  std::erase_if(unknowns_,
                [](const Unknown& old) { return old.site == Unknown::Site::extra_cells; });
  std::ranges::stable_sort(unknowns_, {},
                           [](const Unknown& one) { return std::pair(one.is_helper, one.rank); });
  std::vector<Unknown> groups;
  for (const ExtraCells& extra : extra_groups_) {
    const bool are_regions = unknown_regions_ && extra == region_labels();
    groups.push_back({.name = are_regions ? "regions" : name_of(extra.group),
                      .site = Unknown::Site::extra_cells,
                      .values = digits_,
                      .count = extra.count,
                      .columns = extra.columns,
                      .shift = are_regions ? 1 - digits_.least : 0});
  }
  unknowns_.insert(unknowns_.begin(), groups.begin(), groups.end());
  for (int first = 0; Unknown & unknown : unknowns_)
    unknown.first = std::exchange(first, first + unknown.count);
}

const Unknown* Layout::find(std::string_view name) const {
  const auto found = std::ranges::find(unknowns_, name, &Unknown::name);
  return found == unknowns_.end() ? nullptr : &*found;
}

const ExtraCells* Layout::find(Group group) const {
  const auto found = std::ranges::lower_bound(extra_groups_, group, {}, &ExtraCells::group);
  return found != extra_groups_.end() && found->group == group ? &*found : nullptr;
}

std::string Layout::house_name(int house) const {
  if (raw_) house += rows() + columns();
  if (house < rows()) return fmt::format("row {}", house + 1);
  if (house < rows() + columns()) return fmt::format("column {}", house - rows() + 1);
  return fmt::format("{} {}", boxes() ? "box" : "region", house - rows() - columns() + 1);
}

std::optional<GridSize> Layout::boxes() const {
  if (regions().empty()) return std::nullopt;
  const Cell corner = regions().front().back();
  const GridSize shape{corner.row, corner.column};
  return tile(shape, size_) && map_of_boxes(size_, shape) == region_of_ ? std::optional(shape)
                                                                        : std::nullopt;
}

std::string_view Layout::region_word() const {
  if (unknown_regions_) return "region";
  if (boxless()) return "row";
  return boxes() ? "box" : "region";
}

bool Layout::has_usual_regions() const {
  return raw_ ? regions().empty() : boxes() == usual_boxes(size_);
}

bool Layout::see_each_other(const Cells& cells) const {
  for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
    if (!std::all_of(cells.begin(), cell, [&](Cell other) { return sees(*cell, other); }))
      return false;
  }
  return true;
}

Cells Layout::walk(Cell start, Step step) const {
  Cells line;
  line.reserve(std::max(rows(), columns()));
  for (Cell cell = start + step; contains(cell); cell = cell + step) line.push_back(cell);
  return line;
}

std::optional<Step> Layout::inward_from(Cell place) const {
  if (contains(place) || place.is_extra()) return std::nullopt;
  for (const Step step : {Step{1, 0}, Step{-1, 0}, Step{0, 1}, Step{0, -1}}) {
    if (contains(place + step)) return step;
  }
  return std::nullopt;
}

Cells Layout::neighbours(Cell cell) const {
  Cells found;
  for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
    if (contains(cell + step)) found.push_back(cell + step);
  }
  return found;
}

Cell Layout::place_in_group(Cell cell) const {
  if (!cell.is_extra()) return cell;
  const int width = find(cell.group)->columns > 0 ? find(cell.group)->columns : columns();
  const int place = std::max(cell.column - 1, 0);
  return {place / width + 1, place % width + 1};
}

std::optional<Cell> Layout::moved(Cell cell, Step step) const {
  const Cell to = place_in_group(cell) + step;
  if (!cell.is_extra()) return contains(to) ? std::optional(to) : std::nullopt;
  const ExtraCells& extra = *find(cell.group);
  const int width = extra.columns > 0 ? extra.columns : columns();
  const int place = (to.row - 1) * width + to.column - 1;
  return to.row >= 1 && to.column >= 1 && to.column <= width && place < extra.count
             ? std::optional(extra.at(place))
             : std::nullopt;
}

std::vector<std::pair<Cell, Cell>> Layout::pairs(std::span<const Step> steps) const {
  std::vector<std::pair<Cell, Cell>> found;
  for (const Cell cell : cells_) {
    for (const Step step : steps) {
      if (contains(cell + step)) found.emplace_back(cell, cell + step);
    }
  }
  return found;
}

std::vector<std::pair<Cell, Cell>> Layout::dominoes() const {
  return pairs(std::array{Step{0, 1}, Step{1, 0}});
}

std::optional<int> Layout::edge_between(Cell a, Cell b) const {
  if (!are_neighbours(a, b)) return std::nullopt;
  const Cell from = std::min(a, b);
  const int before =
      (from.row - 1) * (2 * columns() - 1) + (from.column - 1) * (from.row < rows() ? 2 : 1);
  return before + (a.column == b.column && from.column < columns() ? 1 : 0);
}

}  // namespace nobodyhome
