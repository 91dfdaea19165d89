#include "encoder/puzzle/cell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace nobodyhome {
namespace {

// Takes a letter and a number off the front of `text`.
std::optional<int> take_coordinate(std::string_view& text, std::string_view letters) {
  if (text.empty() || letters.find(text.front()) == std::string_view::npos) return std::nullopt;
  unsigned char number = 0;
  const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
  if (error != std::errc()) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

}  // namespace

std::string name_of(Cell cell) { return fmt::format("r{}c{}", cell.row, cell.column); }

std::string names_of(const Cells& cells) {
  std::string names;
  for (const Cell cell : cells) names += (names.empty() ? "" : " ") + name_of(cell);
  return names;
}

std::optional<Cell> parse_cell(std::string_view name) {
  const auto row = take_coordinate(name, "rR");
  const auto column = take_coordinate(name, "cC");
  if (!row || !column || !name.empty()) return std::nullopt;
  return Cell{*row, *column};
}

Cells distinct(Cells cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace nobodyhome
