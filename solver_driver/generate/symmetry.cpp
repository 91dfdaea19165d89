#include "solver_driver/generate/symmetry.hpp"

#include <algorithm>
#include <array>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

// In the order of the enumeration.
constexpr std::array<std::string_view, 6> names{"none",       "half-turn",  "quarter-turn",
                                                "left-right", "top-bottom", "diagonal"};

Cell image(Cell cell, GridSize size, Symmetry symmetry) {
  const Cell opposite{size.rows + 1 - cell.row, size.columns + 1 - cell.column};
  switch (symmetry) {
    case Symmetry::half_turn:
      return opposite;
    case Symmetry::quarter_turn:
      return {cell.column, opposite.row};
    case Symmetry::left_right:
      return {cell.row, opposite.column};
    case Symmetry::top_bottom:
      return {opposite.row, cell.column};
    case Symmetry::diagonal:
      return {cell.column, cell.row};
    case Symmetry::none:
      break;
  }
  return cell;
}

}  // namespace

Symmetry read_symmetry(std::string_view name) {
  const auto found = std::ranges::find(names, lower_case(name));
  if (found == names.end()) {
    refuse(Code::bad_option, "unknown symmetry {}; there are {}", in_quotes(name),
           joined(std::vector<std::string>(names.begin(), names.end()), ", "));
  }
  return static_cast<Symmetry>(found - names.begin());
}

std::vector<Cells> orbits(const Layout& layout, Symmetry symmetry) {
  if (!layout.is_square() && (symmetry == Symmetry::quarter_turn || symmetry == Symmetry::diagonal))
    refuse(Code::bad_option, "the symmetry {} needs a square grid",
           names[static_cast<std::size_t>(symmetry)]);
  std::vector<Cells> all;
  for (const Cell first : layout.cells()) {
    Cells orbit{first};
    for (Cell next = first; (next = image(next, layout.grid_size(), symmetry)) != first;)
      orbit.push_back(next);
    if (!std::ranges::all_of(orbit, [&](Cell cell) { return layout.contains(cell); }))
      refuse(Code::bad_option, "the holes do not have the symmetry {}",
             names[static_cast<std::size_t>(symmetry)]);
    if (std::ranges::min(orbit) == first) all.push_back(distinct(orbit));
  }
  return all;
}

}  // namespace nobodyhome
