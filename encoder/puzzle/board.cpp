#include "encoder/puzzle/board.hpp"

#include <fmt/format.h>

#include <bitset>

namespace nobodyhome {

Layout layout_as_solved(const Layout& layout, const Solution& solution) {
  Layout solved = layout;
  if (!layout.has_unknown_regions()) return solved;
  Layout::RegionMap labels;
  for (const Cell cell : layout.cells())
    labels.emplace_back(digit_in(solution, layout, layout.label_of(cell)));
  solved.set_regions(labels);
  return solved;
}

Solution identity_in(const Puzzle& puzzle, Solution solution) {
  if (puzzle.digits_only) return without_unknowns(std::move(solution));
  for (const Unknown& unknown : puzzle.layout.unknowns()) {
    if (unknown.is_helper)
      std::fill_n(solution.unknowns.begin() + unknown.first, unknown.count, blank);
  }
  return solution;
}

std::vector<Digit> Board::digits(const Cells& cells) const {
  std::vector<Digit> found;
  found.reserve(cells.size());
  for (const Cell cell : cells) found.push_back((*this)[cell]);
  return found;
}

std::vector<int> Board::values(const Cells& cells) const {
  std::vector<int> found(cells.size());
  std::ranges::transform(cells, found.begin(), [&](Cell cell) { return value(cell); });
  return found;
}

int Board::sum(const Cells& cells) const {
  int total = 0;
  for (const Cell cell : cells) total += value(cell);
  return total;
}

bool Board::filled(const Cells& cells) const {
  return std::ranges::all_of(cells, [&](Cell cell) { return (*this)[cell] != blank; });
}

bool Board::repeats(const Cells& cells) const {
  std::bitset<max_size + 1> seen;
  for (const Cell cell : cells) {
    for (const Digit digit : {(*this)[cell], second(cell)}) {
      if (digit < layout_.written_digits().least) continue;
      if (seen[digit]) return true;
      seen[digit] = true;
    }
  }
  return false;
}

void Board::report_repeats(const Cells& cells, std::string_view where, Faults& faults) const {
  for (Digit digit = layout_.written_digits().least; digit <= layout_.digits().most; ++digit) {
    Cells holders;
    std::ranges::copy_if(cells, std::back_inserter(holders),
                         [&](Cell cell) { return holds(cell, digit); });
    if (holders.size() > 1) {
      faults.push_back(
          {holders, fmt::format("{} repeats in {}: {}", digit, where, names_of(holders))});
    }
  }
}

}  // namespace nobodyhome
