#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/cell.hpp"

namespace nobodyhome {

/// The cells of one line as typed: a number, a letter, a blank, "?", or "" for an empty field.
using Fields = std::vector<std::string>;

/// Whether the character belongs to a frame or a blank, though it is not ASCII.
bool is_grid_symbol(char32_t code_point);

/// The line with its frames, spaces and blanks in ASCII. Throws InputError for any other character
/// that is not ASCII.
std::string in_ascii(std::string_view line);

/// Whether an ASCII line could be a frame. So could a row whose blanks are all dashes or stars.
bool looks_like_a_frame(std::string_view line);

/// Whether a field stands for a blank, whatever the grid. A 0 or an x may do so too.
bool is_blank_field(std::string_view field);

struct SplitRow {
  Fields fields;
  /// Whether characters that touch were taken as cells of their own.
  bool touching = false;
};

/// What is known of a line before it is split.
struct RowHint {
  /// Whether the line holds every row.
  bool whole_grid = false;
  std::optional<int> cells{};
  /// Whether the puzzle has digits above 9.
  bool long_numbers = false;
};

/// Splits an ASCII line of a grid.
SplitRow split_row(std::string_view line, const RowHint& hint);

/// For the fields of a line as it was typed: the part of it that each one is. That of an empty
/// field is empty, and lies where a digit would go. One that cannot be found is a null view.
std::vector<std::string_view> typed_fields(std::string_view line, const Fields& fields);

[[noreturn]] void refuse_character(std::string_view character);

}  // namespace nobodyhome
