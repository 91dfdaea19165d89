#include "encoder/puzzle/houses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace nobodyhome {
namespace {

// Where its middle lies among all the subgrids, such as "top left" or "centre".
std::string position_of(const Canvas& canvas, const Block& subgrid) {
  Block all = subgrid;
  for (const Block& other : canvas.subgrids())
    all = {Block::between(all.first, other.first).first, Block::between(all.last, other.last).last};
  const auto side = [&](int Cell::*axis, const char* before, const char* after) -> std::string {
    const int offset = subgrid.first.*axis + subgrid.last.*axis - all.first.*axis - all.last.*axis;
    if (offset == 0) return "";
    return offset < 0 ? before : after;
  };
  const std::string level = side(&Cell::row, "top", "bottom");
  const std::string flank = side(&Cell::column, "left", "right");
  if (level.empty() && flank.empty()) return "centre";
  return level + (level.empty() || flank.empty() ? "" : " ") + flank;
}

// Cuts a subgrid into blocks of one shape, in reading order. One that is all holes makes no house.
void add_blocks(std::vector<House>& houses, const Canvas& canvas, int subgrid, House::Kind kind,
                GridSize shape) {
  const Block& whole = canvas.subgrids()[subgrid];
  int number = 0;
  for (int row = whole.first.row; row <= whole.last.row; row += shape.rows) {
    for (int column = whole.first.column; column <= whole.last.column; column += shape.columns) {
      House house{kind, ++number, subgrid,
                  Block{{row, column}, {row + shape.rows - 1, column + shape.columns - 1}}.cells(),
                  kind == House::Kind::box && shape == GridSize{1, whole.size().columns}};
      if (canvas.has_holes())
        std::erase_if(house.cells, [&](Cell cell) { return !canvas.contains(cell); });
      const bool is_shared = kind == House::Kind::box && subgrid > 0 &&
                             std::ranges::count(houses, house.cells, &House::cells) > 0;
      if (!house.cells.empty() && !is_shared) houses.push_back(std::move(house));
    }
  }
}

}  // namespace

std::string_view name_of(House::Kind kind) {
  constexpr std::array names{"row", "column", "box", "region"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string of_subgrid(const Canvas& canvas, std::optional<int> subgrid) {
  if (!subgrid) return "";
  const Block& own = canvas.subgrids()[*subgrid];
  if (canvas.subgrids().size() == 1) return own == canvas.bounds() ? "" : " of the inner grid";
  const std::string position = position_of(canvas, own);
  const auto lies_there = [&](const Block& other) {
    return position_of(canvas, other) == position;
  };
  if (std::ranges::count_if(canvas.subgrids(), lies_there) == 1)
    return fmt::format(" of the {} grid", position);
  return fmt::format(" of the grid from {} to {}", name_of(own.first), name_of(own.last));
}

std::string name_of(const Canvas& canvas, const House& house) {
  if (!house.subgrid) return fmt::format("the region of {}", name_of(house.cells.front()));
  return fmt::format("{} {}{}", name_of(house.kind), house.number,
                     of_subgrid(canvas, house.subgrid));
}

bool boxes_fit(GridSize boxes, GridSize grid) {
  return boxes.rows >= 1 && boxes.columns >= 1 && grid.rows % boxes.rows == 0 &&
         grid.columns % boxes.columns == 0;
}

std::optional<GridSize> boxes_of(GridSize grid, int cells) {
  for (int height = max_size; height >= 2; --height) {
    if (height * height > cells || cells % height != 0) continue;
    for (const GridSize boxes :
         {GridSize{height, cells / height}, GridSize{cells / height, height}}) {
      if (boxes_fit(boxes, grid)) return boxes;
    }
  }
  return std::nullopt;
}

GridSize usual_boxes(GridSize grid) {
  return boxes_of(grid, std::max(grid.rows, grid.columns)).value_or(GridSize{1, grid.columns});
}

std::vector<House> lines_of(const Canvas& canvas) {
  std::vector<House> lines;
  for (int subgrid = 0; subgrid < std::ssize(canvas.subgrids()); ++subgrid) {
    const GridSize size = canvas.subgrids()[subgrid].size();
    add_blocks(lines, canvas, subgrid, House::Kind::row, {1, size.columns});
    add_blocks(lines, canvas, subgrid, House::Kind::column, {size.rows, 1});
  }
  return lines;
}

std::vector<House> boxes_in(const Canvas& canvas, const std::vector<GridSize>& shapes) {
  std::vector<House> boxes;
  for (int subgrid = 0; subgrid < std::ssize(shapes); ++subgrid)
    add_blocks(boxes, canvas, subgrid, House::Kind::box, shapes[subgrid]);
  return boxes;
}

std::vector<House> regions_in(const Canvas& canvas, std::vector<Cells> regions) {
  std::vector<House> houses;
  std::map<std::optional<int>, int> counts;
  for (Cells& region : regions) {
    House& house = houses.emplace_back(House{House::Kind::region});
    // A region is counted in each subgrid that has it, as a solver who looks at one would count.
    for (int subgrid = 0; subgrid < std::ssize(canvas.subgrids()); ++subgrid) {
      const Block& block = canvas.subgrids()[subgrid];
      if (!std::ranges::all_of(region, [&](Cell cell) { return block.contains(cell); })) continue;
      ++counts[subgrid];
      if (!house.subgrid) house.subgrid = subgrid;
    }
    house.number = house.subgrid ? counts[house.subgrid] : static_cast<int>(houses.size());
    house.cells = std::move(region);
  }
  return houses;
}

}  // namespace nobodyhome
