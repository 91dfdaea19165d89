#include "encoder/puzzle/layout.hpp"

#include <fmt/format.h>

#include <map>

#include "nobodyhome/error.hpp"

namespace nobodyhome {
namespace {

Layout::RegionMap map_of_boxes(int size, BoxShape boxes) {
  require_supported_size(size);
  if (boxes.rows < 1 || size % boxes.rows != 0 || boxes.columns != size / boxes.rows) {
    throw InputError(fmt::format("boxes of {}x{} do not fit a {}x{} grid", boxes.rows,
                                 boxes.columns, size, size));
  }
  Layout::RegionMap regions;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      regions.emplace_back(row / boxes.rows * boxes.rows + column / boxes.columns);
    }
  }
  return regions;
}

}  // namespace

void require_supported_size(long long size) {
  if (size < min_size || size > max_size) {
    throw InputError(
        fmt::format("a {0}x{0} grid is not supported: sizes run from {1}x{1} to {2}x{2}", size,
                    min_size, max_size));
  }
}

BoxShape default_boxes(int size) {
  int rows = 1;
  for (int height = 1; height * height <= size; ++height) {
    if (size % height == 0) rows = height;
  }
  return {rows, size / rows};
}

Layout::Layout(int size) : Layout(size, default_boxes(size)) {}

Layout::Layout(int size, BoxShape boxes) : Layout(size, map_of_boxes(size, boxes)) {}

Layout::Layout(int size, const RegionMap& regions) : size_(size) {
  require_supported_size(size);
  if (std::ssize(regions) != static_cast<std::ptrdiff_t>(size) * size) {
    throw InputError(fmt::format("the regions cover {} cells, but the grid has {}", regions.size(),
                                 size * size));
  }
  for (int number = 1; number <= size; ++number) houses_.push_back(walk({number, 0}, {0, 1}));
  for (const Cells& line : houses_) cells_.insert(cells_.end(), line.begin(), line.end());
  for (int number = 1; number <= size; ++number) houses_.push_back(walk({0, number}, {1, 0}));

  std::map<int, int> renumbered;
  region_of_.resize(cells_.size());
  for (const Cell cell : cells_) {
    const auto& label = regions[index(cell)];
    if (!label) continue;
    const auto [entry, is_new] = renumbered.emplace(*label, renumbered.size());
    if (is_new) houses_.emplace_back();
    houses_[2 * size + entry->second].push_back(cell);
    region_of_[index(cell)] = entry->second;
  }
  for (const Cells& region : this->regions()) {
    if (std::ssize(region) != size) {
      throw InputError(fmt::format("the region of {} has {} cells, not {}", name_of(region.front()),
                                   region.size(), size));
    }
  }
}

std::string Layout::house_name(int house) const {
  if (house < size_) return fmt::format("row {}", house + 1);
  if (house < 2 * size_) return fmt::format("column {}", house - size_ + 1);
  return fmt::format("{} {}", boxes() ? "box" : "region", house - 2 * size_ + 1);
}

std::optional<BoxShape> Layout::boxes() const {
  if (regions().empty()) return std::nullopt;
  const Cell corner = regions().front().back();
  const BoxShape shape{corner.row, corner.column};
  if (shape.rows * shape.columns != size_ || map_of_boxes(size_, shape) != region_of_) {
    return std::nullopt;
  }
  return shape;
}

Cells Layout::walk(Cell start, Step step) const {
  Cells line;
  line.reserve(size_);
  for (Cell cell = start + step; contains(cell); cell = cell + step) line.push_back(cell);
  return line;
}

std::optional<Step> Layout::inward_from(Cell place) const {
  if (contains(place)) return std::nullopt;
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

std::vector<std::pair<Cell, Cell>> Layout::pairs(std::span<const Step> steps) const {
  std::vector<std::pair<Cell, Cell>> found;
  for (const Cell cell : cells_) {
    for (const Step step : steps) {
      if (contains(cell + step)) found.emplace_back(cell, cell + step);
    }
  }
  return found;
}

}  // namespace nobodyhome
