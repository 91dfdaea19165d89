#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/document/builder.hpp"
#include "encoder/formats/rule_lists.hpp"
#include "encoder/formats/text/typed_grid.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

inline constexpr std::size_t max_puzzle_bytes = std::size_t{1} << 20;

struct ReadOptions {
  /// Rules to add to the puzzle's own, as on a `rules:` line.
  std::string rules{};
  /// Keys to leave out, known or not.
  std::vector<std::string> ignore{};
  /// Take numbers drawn as text around an f-puzzles grid as Numbered Rooms clues.
  bool rooms_from_text = false;
  /// Take drawings and prose as clues, where the embedded solution obeys them.
  bool guesses_rules = false;
  bool digits_only = false;
  /// Whether one clue may have ? as its value.
  bool allows_question = false;
  /// The shape of a text grid that does not state its own.
  GridHint grid{};
  /// Rules of one's own can take seconds to unroll. Reading throws Stopped if this says so.
  Cancellation cancellation{};

  [[nodiscard]] bool ignores(std::string_view key) const;
};

/// A document, with the puzzle that is derived from it and the warnings that it earns.
struct Reading {
  Document document;
  Puzzle puzzle;
  Diagnostics warnings{};
};

/// Reads text, an ISS string, the JSON of f-puzzles, SudokuPad or SudokuMaker, a link or a bare
/// payload. Throws InputError.
Reading read_puzzle(std::string_view input, const ReadOptions& options = {});

/// Reads a filled grid, with or without its unknowns: as text, or as the program prints one. What
/// is left out is blank.
Solution read_solution(std::string_view input, const Layout& layout);

/// Reads the same with blanks and pencil marks too. For each slot it gives the values that are
/// entered: none for a blank.
std::vector<std::vector<int>> read_entries(std::string_view input, const Layout& layout);

/// These throw InputError for input that is too large or not UTF-8.
void require_readable(std::string_view input);
void require_no_utf16_mark(std::string_view input);

}  // namespace nobodyhome
