#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/base/diagnostic.hpp"

namespace nobodyhome {

/// Whether this is the line with which a spreadsheet names its separator.
bool names_a_separator(std::string_view line);

/// An input without what chats, forums, mail and sudoku programs put around a puzzle: fences, tags,
/// quotation marks and sections. The lines keep their numbers, and CR and CRLF become LF.
struct Unwrapped {
  struct Line {
    /// Where what is left of it begins, in the text and in the input.
    std::size_t in_text;
    std::size_t in_input;
    /// How many bytes were taken off its front.
    int indentation;
  };

  std::string text{};
  std::vector<Line> lines{};
  bool was_wrapped = false;
  Diagnostics warnings{};

  [[nodiscard]] std::size_t offset_in_input(std::size_t offset_in_text) const;
  [[nodiscard]] int indentation_of(long long line) const {
    return line <= std::ssize(lines) ? lines[line - 1].indentation : 0;
  }
};

/// Of a saved game it keeps the givens, unless it is to prefer the solver's state.
Unwrapped unwrapped(std::string_view input, bool prefers_state = false);

}  // namespace nobodyhome
