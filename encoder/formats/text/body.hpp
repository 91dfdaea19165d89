#pragma once

#include "encoder/formats/text/typed_grid.hpp"

namespace nobodyhome {

/// What the lines without a key hold.
struct Body {
  /// Words above the grid.
  NumberedLines headings{};
  std::optional<TypedGrid> grid{};
  /// From a line that holds both the puzzle and its answer.
  std::optional<TypedGrid> solution{};
  /// Words that stand on the grid's own line.
  std::string remark{};
  Diagnostics warnings{};
};

/// Throws InputError.
Body read_body(const NumberedLines& lines, const GridHint& hint);

/// The line without a comment that starts with " #".
std::string_view without_comment(std::string_view line);

}  // namespace nobodyhome
