#include "encoder/formats/iss/items.hpp"

#include "encoder/rules/clues.hpp"

namespace nobodyhome::iss {
namespace {

constexpr std::string_view coordinates = "123456789abcdefg";

}  // namespace

std::string bare_string(std::string_view text) {
  std::string bare;
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (!line.starts_with('#')) bare += joined(words_of(line), "");
  }
  return bare;
}

std::vector<Item> items_in(std::string_view text) {
  const std::string bare = bare_string(text);
  if (!bare.empty() && !bare.starts_with('.'))
    refuse(Code::bad_iss, "a constraint string starts with a full stop, not with {}",
           in_quotes(bare));
  std::vector<Item> open(1);
  int number = -1;
  for (const std::string_view piece : split_at(bare, ".")) {
    ++number;
    if (piece.empty()) continue;
    const std::vector<std::string_view> words = split_at(piece, "~");
    Item item{number,
              std::string(words.front().empty() ? "Given" : words.front()),
              {words.begin() + 1, words.end()}};
    if (is_one_of(item.type, {"And", "Or", "Replicate", "Container"})) {
      // A level of ours may need another within it, for an item that holds several clues.
      if (std::ssize(open) >= max_nesting - 1)
        refuse(Code::too_large, "item {}: lists stand more than {} deep within each other", number,
               max_nesting - 2);
      open.push_back(std::move(item));
      continue;
    }
    if (item.type == "End") {
      if (open.size() == 1)
        refuse(with_fact(Code::bad_iss, "item", std::to_string(number)),
               "item {}: this End closes no list", number);
      item = std::move(open.back());
      open.pop_back();
    }
    open.back().children.push_back(std::move(item));
  }
  if (open.size() > 1)
    refuse(with_fact(Code::bad_iss, "item", std::to_string(open.back().number)),
           "item {}: this {} has no End, so the string seems to be cut off", open.back().number,
           open.back().type);
  return std::move(open.front().children);
}

int number_in(std::string_view text) {
  const auto number = parse_number(text);
  if (text.empty()) refuse(Code::bad_iss, "a number is missing");
  if (!number || std::abs(*number) > max_clue_value)
    refuse(Code::bad_iss, "{} is not a whole number up to {}", in_quotes(text), max_clue_value);
  return *number;
}

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string& word : words_of(text, "_")) numbers.push_back(number_in(word));
  return numbers;
}

Cell cell_in(std::string_view name) {
  const std::string text = lower_case(name);
  if (text.size() == 4 && text[0] == 'r' && text[2] == 'c' && coordinates.find(text[1]) != npos &&
      coordinates.find(text[3]) != npos)
    return {static_cast<int>(coordinates.find(text[1])) + 1,
            static_cast<int>(coordinates.find(text[3])) + 1};
  const std::optional<Cell> extra = text.starts_with('r') ? std::nullopt : parse_extra_cell(name);
  if (!extra)
    refuse(Code::bad_iss, "{} is not a cell, such as R1C2 or RaCc; is the string cut off?",
           in_quotes(name));
  return *extra;
}

std::string name_of_grid_cell(Cell cell) {
  return {'R', coordinates[cell.row - 1], 'C', coordinates[cell.column - 1]};
}

std::optional<Step> diagonal_from(const Layout& layout, Cell cell) {
  const bool last_row = cell.row == layout.rows();
  if (!layout.contains(cell)) return std::nullopt;
  if (cell.column == 1 && !last_row) return Step{1, 1};
  if (cell.row == 1) return Step{1, -1};
  if (cell.column == layout.columns() && !last_row) return Step{-1, -1};
  if (last_row && cell.column != 1 && cell.column != layout.columns()) return Step{-1, 1};
  return std::nullopt;
}

}  // namespace nobodyhome::iss
