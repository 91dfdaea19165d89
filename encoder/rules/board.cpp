#include "encoder/rules/board.hpp"

#include <fmt/format.h>

#include <bitset>

namespace nobodyhome {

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
    const Digit digit = (*this)[cell];
    if (digit == blank) continue;
    if (seen[digit]) return true;
    seen[digit] = true;
  }
  return false;
}

void Board::report_repeats(const Cells& cells, std::string_view where, Faults& faults) const {
  for (Digit digit = 0; digit <= layout_.digits().most; ++digit) {
    Cells holders;
    std::ranges::copy_if(cells, std::back_inserter(holders),
                         [&](Cell cell) { return (*this)[cell] == digit; });
    if (holders.size() > 1) {
      faults.push_back(
          {holders, fmt::format("{} repeats in {}: {}", digit, where, names_of(holders))});
    }
  }
}

}  // namespace nobodyhome
