#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/formats/read.hpp"
#include "encoder/formats/text/typed_grid.hpp"

namespace nobodyhome {

/// The lines of a text puzzle, sorted by whether they have a key.
struct TextLines {
  struct Entry {
    int number;
    std::string key;  ///< In lower case, with hyphens. Known, or ignored on request.
    std::string_view value;
  };

  std::vector<Entry> entries;
  NumberedLines body;
};

/// In lower case, with hyphens between the words.
std::string as_key(std::string_view text);

/// Throws InputError for a line that can only be meant to have a key, and has an unknown one.
TextLines sort_lines(std::string_view input, const ReadOptions& options);

/// Words above the grid, without a spreadsheet's padding. Throws InputError for a mistyped clue.
NumberedLine as_heading(NumberedLine line);

/// Throws InputError, with the nearest known key.
[[noreturn]] void refuse_key(std::string_view typed);

}  // namespace nobodyhome
