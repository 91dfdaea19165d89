#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/formats/read.hpp"
#include "encoder/formats/text/grid.hpp"

namespace nobodyhome {

/// The lines of a text puzzle, sorted by what they are.
struct TextLines {
  struct Entry {
    int number;
    std::string key;  ///< In lower case, with hyphens. Known, or ignored on request.
    std::string_view value;
  };

  std::vector<Entry> entries;
  /// Words above the grid that have no key.
  std::vector<NumberedLine> headings;
  std::vector<NumberedLine> grid;
};

/// In lower case, with hyphens between the words.
std::string as_key(std::string_view text);

/// Throws InputError for an unknown key, or a heading that looks like a mistyped clue.
TextLines sort_lines(std::string_view input, const ReadOptions& options);

}  // namespace nobodyhome
