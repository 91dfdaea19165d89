#pragma once

#include <map>

#include "encoder/formats/read.hpp"

// Changes to a puzzle's text that keep its comments and its order. All of this throws InputError.

namespace nobodyhome {

/// A clue that is switched off is a comment that starts like this.
inline constexpr std::string_view off_prefix = "# off: ";

struct Change {
  /// By key, such as `title` or `rules`. An empty value takes the line away.
  std::map<std::string, std::string> settings{};
  /// Lines as `clue_line` writes them, perhaps switched off. Those to add may be as typed.
  std::vector<std::string> remove{};
  std::vector<std::string> add{};
  /// Rules on the whole grid to list, or to take off the list. The others stay as they are named.
  std::map<std::string, bool> switched_rules{};
};

/// As an editor reads it, so that one clue may have ? as its value.
Reading read_draft(std::string_view input);

/// Where the change cannot be made line by line, the puzzle is written afresh below its comments.
/// A puzzle in another format becomes text.
std::string changed(std::string_view input, const Change& change);

/// The names of the rules on the whole grid that are in force. Some, such as windoku, are only
/// short for other clues, so the text is needed to know of them.
std::vector<std::string> rules_switched_on(std::string_view input, const Reading& reading);

/// The clues that are switched off, each with its line. Lines that hold no clue are just comments.
std::vector<std::pair<std::string, Clue>> switched_off_in(std::string_view input,
                                                          const Puzzle& puzzle);

}  // namespace nobodyhome
