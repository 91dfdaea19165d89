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

Cell image(Cell cell, int size, Symmetry symmetry) {
  const int far = size + 1;
  switch (symmetry) {
    case Symmetry::half_turn:
      return {far - cell.row, far - cell.column};
    case Symmetry::quarter_turn:
      return {cell.column, far - cell.row};
    case Symmetry::left_right:
      return {cell.row, far - cell.column};
    case Symmetry::top_bottom:
      return {far - cell.row, cell.column};
    case Symmetry::diagonal:
      return {cell.column, cell.row};
    case Symmetry::none:
      break;
  }
  return cell;
}

}  // namespace

Symmetry read_symmetry(std::string_view name) {
  const auto* const found = std::ranges::find(names, lower_case(name));
  if (found == names.end()) {
    refuse("unknown symmetry {}; there are {}", in_quotes(name),
           joined(std::vector<std::string>(names.begin(), names.end()), ", "));
  }
  return static_cast<Symmetry>(found - names.begin());
}

std::vector<Cells> orbits(const Layout& layout, Symmetry symmetry) {
  std::vector<Cells> all;
  for (const Cell first : layout.cells()) {
    Cells orbit{first};
    for (Cell next = first; (next = image(next, layout.size(), symmetry)) != first;)
      orbit.push_back(next);
    if (std::ranges::min(orbit) == first) all.push_back(distinct(orbit));
  }
  return all;
}

}  // namespace nobodyhome
