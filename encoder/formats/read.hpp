#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"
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

  [[nodiscard]] bool ignores(std::string_view key) const;
};

struct Reading {
  Puzzle puzzle;
  std::vector<std::string> warnings{};
};

/// Reads text, f-puzzles JSON, a link or a bare payload. Throws InputError.
Reading read_puzzle(std::string_view input, const ReadOptions& options = {});

/// Reads a filled grid, with or without its clued digit: as text, or as the program prints one.
Solution read_solution(std::string_view input);

/// These throw InputError for input that is too large or not UTF-8.
void require_readable(std::string_view input);
void require_no_utf16_mark(std::string_view input);

/// Switches on each rule of a list such as "nobody-home, anti-knight". Throws InputError.
void add_rule_list(Puzzle& puzzle, std::string_view list);

/// Records that a key was left out on request.
void note_ignored(Puzzle& puzzle, std::string_view key);

/// The puzzle's caveats, and one more if it has drawings.
std::vector<std::string> all_caveats(const Puzzle& puzzle);

}  // namespace nobodyhome
