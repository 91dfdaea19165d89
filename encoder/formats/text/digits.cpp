#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/typed_grid.hpp"

namespace nobodyhome {

bool counts_from_zero(const TypedGrid& grid, const Layout& layout, Diagnostics& warnings) {
  const int size = layout.digits().most;
  const auto holds = [](int number) {
    return [number](const TypedGrid::Entry& cell) { return cell.numbers == std::vector{number}; };
  };
  const auto zero_repeats = [&](const House& house) {
    return std::ranges::count_if(house.cells, [&](Cell cell) {
             return holds(0)(grid.cells[layout.index(cell)]);
           }) > 1;
  };
  const auto zero = std::ranges::find_if(grid.cells, holds(0));
  if (zero == grid.cells.end() || std::ranges::any_of(grid.cells, holds(size)) ||
      std::ranges::any_of(layout.houses(), zero_repeats))
    return false;
  if (grid.has_letters()) return true;
  if (std::ranges::all_of(grid.cells, [](const auto& cell) { return !cell.numbers.empty(); }))
    return false;

  const std::string doubt = fmt::format(
      "0 may be a digit here, since the grid has other blanks and no {}; say which with "
      "\"digits: 0-{}\" or \"digits: 1-{}\"",
      size, size - 1, size);
  if (size > 9) refuse_line(zero->line, Code::ambiguous_grid, "{}", doubt);
  warnings.push_back(
      diagnose_line(zero->line, Code::grid_guessed, "{}. It was taken as a blank", doubt));
  return false;
}

std::vector<std::vector<Digit>> digits_of(const TypedGrid& grid, const Layout& layout) {
  const Range range = layout.digits();
  std::vector<std::vector<Digit>> cells;
  for (const TypedGrid::Entry& typed : grid.cells) {
    std::vector<Digit>& digits = cells.emplace_back(typed.numbers);
    if (!range.contains(0)) std::erase(digits, 0);
    const Cell cell{static_cast<int>(cells.size() - 1) / layout.columns() + 1,
                    static_cast<int>(cells.size() - 1) % layout.columns() + 1};
    if (!digits.empty() && layout.is_hole(cell))
      refuse_line(typed.line, with_fact(Code::bad_grid, "cell", name_of(cell)),
                  "{} is a hole, but has a digit", name_of(cell));
    for (const Digit digit : digits) {
      if (range.contains(digit)) continue;
      refuse_line(typed.line, Code::bad_grid,
                  "the digit {}{} is too large for a grid whose digits run from {} to {}", digit,
                  grid.has_letters() ? ", which is written as a letter," : "", range.least,
                  range.most);
    }
  }
  if (layout.has_holes()) return layout.without_holes(cells);
  return cells;
}

std::vector<Digit> single_digits_of(const TypedGrid& grid, const Layout& layout) {
  std::vector<Digit> digits;
  for (const std::vector<Digit>& cell : digits_of(grid, layout)) {
    if (cell.size() > 1)
      refuse(Code::bad_grid, "{} has several digits", name_of(layout.cells()[digits.size()]));
    digits.push_back(cell.empty() ? blank : cell.front());
  }
  return digits;
}

}  // namespace nobodyhome
