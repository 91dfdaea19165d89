#pragma once

#include "encoder/base/typed_words.hpp"
#include "encoder/puzzle/statement.hpp"

// The words that say how something is drawn. The readers throw InputError.

namespace nobodyhome::language {

/// Takes a colour, a shape, or a setting such as fill=red.
void add_to_styling(Styling& styling, const TypedWord& setting);
/// Each word has a space before it. Being hidden is not among them.
std::string styling_in_words(const Styling& styling);

/// What follows `looks:`, without its comment.
std::string_view look_without_comment(std::string_view value);
/// Reads what follows `looks:`.
void parse_look(Statement& statement, Place place);

}  // namespace nobodyhome::language
