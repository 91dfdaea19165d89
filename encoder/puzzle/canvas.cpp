#include "encoder/puzzle/canvas.hpp"

#include <algorithm>
#include <array>

#include "encoder/base/refuse.hpp"

namespace nobodyhome {

void require_supported_size(long long rows, long long columns) {
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > max_size)
    refuse(Code::too_large, "a {0}x{1} grid is not supported: sizes run from 1x1 to {2}x{2}", rows,
           columns, max_size);
}

Block Block::between(Cell a, Cell b) {
  return {{std::min(a.row, b.row), std::min(a.column, b.column)},
          {std::max(a.row, b.row), std::max(a.column, b.column)}};
}

Cells Block::cells() const {
  Cells all;
  all.reserve(static_cast<std::size_t>(size().rows) * size().columns);
  for (int row = first.row; row <= last.row; ++row) {
    for (int column = first.column; column <= last.column; ++column) all.push_back({row, column});
  }
  return all;
}

Canvas::Canvas(GridSize size, std::vector<Block> subgrids, const Cells& holes)
    : size_(size), names_subgrids_(!subgrids.empty()), subgrids_(std::move(subgrids)) {
  require_supported_size(size.rows, size.columns);
  const auto require_inside = [&](Cell cell) {
    if (!bounds().contains(cell))
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)), "{} is outside the {}x{} grid",
             name_of(cell), rows(), columns());
  };
  if (std::ssize(subgrids_) > max_subgrids)
    refuse(Code::too_large, "there are more than {} subgrids", max_subgrids);
  for (const Block& subgrid : subgrids_) {
    require_inside(subgrid.first);
    require_inside(subgrid.last);
    if (std::ranges::count(subgrids_, subgrid) > 1)
      refuse(Code::bad_layout, "the subgrid from {} to {} is named twice", name_of(subgrid.first),
             name_of(subgrid.last));
  }
  if (!names_subgrids_) subgrids_.push_back(bounds());

  cells_ = bounds().cells();
  if (!holes.empty()) indices_.resize(cells_.size());
  for (const Cell hole : holes) {
    require_inside(hole);
    indices_[offset(hole)] = -1;
  }
  std::erase_if(cells_, [&](Cell cell) { return !contains(cell); });
  if (cells_.empty()) refuse(Code::bad_layout, "the holes leave no cell");
  earlier_edges_.reserve(cells_.size());
  for (int edges = 0; const Cell cell : cells_) {
    if (has_holes()) indices_[offset(cell)] = static_cast<int>(earlier_edges_.size());
    earlier_edges_.push_back(edges);
    edges += (contains(cell + Step{0, 1}) ? 1 : 0) + (contains(cell + Step{1, 0}) ? 1 : 0);
  }
}

int Canvas::longer_side() const {
  int longest = 0;
  for (const Block& subgrid : subgrids_)
    longest = std::max({longest, subgrid.size().rows, subgrid.size().columns});
  return longest;
}

Cells Canvas::holes() const {
  Cells all = bounds().cells();
  std::erase_if(all, [&](Cell cell) { return contains(cell); });
  return all;
}

Cells Canvas::walk(Cell start, Step step) const {
  Cells line;
  line.reserve(std::max(rows(), columns()));
  for (Cell cell = start + step; contains(cell); cell = cell + step) line.push_back(cell);
  return line;
}

std::vector<Cells> Canvas::lines_seen_from(Cell place, Step step) const {
  std::vector<Cells> lines;
  for (const Block& subgrid : subgrids_) {
    if (place.is_extra() || subgrid.contains(place)) continue;
    Cells line;
    for (Cell cell = place + step; subgrid.contains(cell); cell = cell + step) {
      if (contains(cell)) line.push_back(cell);
    }
    if (!line.empty() && std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<Cells> Canvas::lines_seen_from(Cell place) const {
  std::vector<Cells> lines;
  for (const Step step : {Step{1, 0}, Step{-1, 0}, Step{0, 1}, Step{0, -1}})
    std::ranges::move(lines_seen_from(place, step), std::back_inserter(lines));
  return lines;
}

Cells Canvas::neighbours(Cell cell) const {
  Cells found;
  for (const Step step : {Step{-1, 0}, Step{0, -1}, Step{0, 1}, Step{1, 0}}) {
    if (contains(cell + step)) found.push_back(cell + step);
  }
  return found;
}

std::vector<std::pair<Cell, Cell>> Canvas::pairs(std::span<const Step> steps) const {
  std::vector<std::pair<Cell, Cell>> found;
  for (const Cell cell : cells_) {
    for (const Step step : steps) {
      if (contains(cell + step)) found.emplace_back(cell, cell + step);
    }
  }
  return found;
}

std::vector<std::pair<Cell, Cell>> Canvas::dominoes() const {
  return pairs(std::array{Step{0, 1}, Step{1, 0}});
}

std::optional<int> Canvas::edge_between(Cell a, Cell b) const {
  if (!are_neighbours(a, b) || !contains(a) || !contains(b)) return std::nullopt;
  const Cell from = std::min(a, b);
  const bool follows_one_across = a.column == b.column && contains(from + Step{0, 1});
  return earlier_edges_[index(from)] + (follows_one_across ? 1 : 0);
}

std::vector<Cells> Canvas::squares() const {
  std::vector<Cells> found;
  for (const Cell cell : cells_) {
    Cells square = Block{cell, cell + Step{1, 1}}.cells();
    if (std::ranges::all_of(square, [&](Cell one) { return contains(one); }))
      found.push_back(std::move(square));
  }
  return found;
}

}  // namespace nobodyhome
