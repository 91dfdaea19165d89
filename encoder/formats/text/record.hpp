#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Collections of puzzles put a whole grid on one line, among an id, a rating and the solution.

namespace nobodyhome {

inline constexpr std::string_view record_warning =
    "the line holds more than its grid, such as an id or a rating; only the grid was read";

struct Record {
  std::string_view grid;
  std::string_view solution{};
  std::vector<std::string> others{};
};

/// Whether the word has the length and the characters of a whole grid.
bool is_whole_grid(std::string_view word);

/// Nothing unless one word of the line is plainly the grid. Throws InputError for two puzzles.
std::optional<Record> record_in(std::string_view line);

/// Whether the line names the columns of a table of such records.
bool names_columns(std::string_view line);

}  // namespace nobodyhome
