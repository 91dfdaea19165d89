#pragma once

#include <string>

#include "encoder/puzzle/puzzle.hpp"

// Clues and statements as a setter writes them.

namespace nobodyhome {

/// What follows a clue's "=".
std::string values_in_words(const Clue& clue);
/// The same as players read it, with a ? for what is hidden, and with no directions.
std::vector<std::string> shown_values(const Clue& clue);
/// What follows its key, such as " r1c1 r1c2 = 7", with these words for its values.
std::string clue_body(const Clue& clue, std::string_view values);
inline std::string clue_body(const Clue& clue) { return clue_body(clue, values_in_words(clue)); }
/// Of a statement: such as "require on line 5" or "require of doublers".
std::string title_of(const Rule& rule);
/// Such as "cage r1c1 r1c2 = 7".
std::string describe(const Clue& clue);

}  // namespace nobodyhome
