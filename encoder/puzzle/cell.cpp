#include "encoder/puzzle/cell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "encoder/base/strings.hpp"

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

// A name is a number in bijective base 26.
constexpr unsigned alphabet = 26;

std::string name_of(Group group) {
  std::string name;
  for (auto code = static_cast<std::uint64_t>(group); code > 0; code = (code - 1) / alphabet)
    name.insert(name.begin(), static_cast<char>('A' + (code - 1) % alphabet));
  return name;
}

std::optional<Group> parse_group(std::string_view name) {
  constexpr std::size_t most_letters = 13;
  if (name.empty() || name.size() > most_letters || !std::ranges::all_of(name, is_ascii_letter))
    return std::nullopt;
  std::uint64_t code = 0;
  for (const char letter : lower_case(name)) code = code * alphabet + (letter - 'a' + 1);
  return Group{code};
}

std::optional<Cell> parse_extra_cell(std::string_view name) {
  const std::size_t letters = std::min(name.find_first_of("0123456789"), name.size());
  const auto group = parse_group(name.substr(0, letters));
  const auto number = letters == name.size() ? 0 : parse_number(name.substr(letters));
  if (!group || !number || (letters < name.size() && number == 0)) return std::nullopt;
  return Cell{0, *number, *group};
}

std::string name_of(Cell cell) {
  if (cell.is_extra())
    return name_of(cell.group) + (cell.column == 0 ? "" : std::to_string(cell.column));
  return fmt::format("r{}c{}", cell.row, cell.column);
}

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
