#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/cell.hpp"

namespace nobodyhome {

/// The cells of one line as typed: a number, dots or underscores, "?", or "" for an empty field.
using Fields = std::vector<std::string>;

/// Whether the character belongs to a frame or a blank, though it is not ASCII.
bool is_grid_symbol(char32_t code_point);

struct SplitRow {
  /// None for a line that is only frame or space.
  Fields fields;
  /// Whether characters that touch were taken as cells of their own.
  bool touching = false;
};

/// Splits a line of a grid. With `whole_grid` the line holds every row.
SplitRow split_row(std::string_view line, bool whole_grid);

/// The digit in a field, or blank.
Digit digit_in(const std::string& field, int size);

}  // namespace nobodyhome
