#pragma once

#include <map>

#include "encoder/formats/read.hpp"

// Edits of a puzzle's text. They name items by id, and leave every other byte alone. All of this
// throws InputError.

namespace nobodyhome {

struct Change {
  /// By key, such as `title` or `size`. An empty value takes the line away.
  std::map<std::string, std::string> settings{};
  std::vector<ItemId> remove{};
  /// Lines as a setter would type them. A given goes into the grid where it can, and the first
  /// other line takes the place of the first that is removed.
  std::vector<std::string> add{};
  /// New lines for items, which keep their place and stay on or off.
  std::map<ItemId, std::string> replace{};
  /// Items to switch off if they are on, and on if they are off.
  std::vector<ItemId> toggle{};
  /// Rules on the whole grid to list, or to take off the list. The others stay as they are named.
  std::map<std::string, bool> switched_rules{};
  /// Lines to add switched off, which need not be whole.
  std::vector<std::string> unfinished{};
};

/// As an editor reads it, so that one clue may have ? as its value.
Reading read_draft(std::string_view input);

/// Gives the reading of the new text, which is its document's source. That is compared with what
/// was meant. A puzzle in another format, or in a wrapping, becomes plain text first.
Reading changed(const Reading& before, const Change& change);

/// The line that stands for an item in a list, as if it were switched on. Empty for a comment, a
/// grid and the like.
std::string line_of(const Item& item);

/// The lines that were taken as the title or as prose, for lack of a key.
std::vector<const Item*> lines_with_no_key(const Document& document);

/// The names of the rules on the whole grid that are in force. Some, such as windoku, are only
/// short for other clues, so the puzzle alone does not know of them.
std::vector<std::string> rules_switched_on(const Reading& reading);

}  // namespace nobodyhome
