#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "encoder/formats/read.hpp"
#include "encoder/formats/text/typed_grid.hpp"
#include "encoder/language/syntax/passages.hpp"

namespace nobodyhome {

/// The lines of a text puzzle, sorted by whether they have a key.
struct TextLines {
  /// Its key is known, or ignored on request.
  using Entry = language::Passage;

  std::vector<Entry> entries;
  NumberedLines body;
  /// The lines that are all comment.
  NumberedLines comments;
  /// The later keys that no kind of the text's own hides.
  std::set<std::string, std::less<>> later_keys;
};

/// In the order of `Prose::Role`.
inline constexpr auto prose_keys = std::to_array<std::string_view>(
    {"title", "author", "ruleset", "caveat", "rules-text", "message"});

/// Whether the key is newer than the rule language. A text may have a kind of the same name, which
/// then hides the key, so that no older text changes its meaning.
bool is_a_later_key(std::string_view key);

/// A line that is switched off is a comment that starts like this.
inline constexpr std::string_view off_prefix = "# off: ";

/// In lower case, with hyphens between the words.
std::string as_key(std::string_view text);

/// Throws InputError for a line that can only be meant to have a key, and has an unknown one.
TextLines sort_lines(std::string_view input, const ReadOptions& options);

/// Words above the grid, without a spreadsheet's padding. Throws InputError for a mistyped clue.
NumberedLine as_heading(NumberedLine line);

/// Whether the key says something of the whole puzzle, and is no clue and no statement.
bool is_a_setting(std::string_view key);

/// Every key that is no kind of clue.
std::vector<std::string_view> keys_besides_clues();

/// Throws InputError, with the nearest known key. `own` are the kinds that the text defines.
[[noreturn]] void refuse_key(std::string_view typed, const std::vector<std::string>& own = {});

}  // namespace nobodyhome
