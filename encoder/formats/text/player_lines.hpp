#pragma once

#include <array>
#include <string>
#include <string_view>

#include "encoder/document/builder.hpp"

// The lines of the text format that only matter to players: drawings, looks, fog and words.

namespace nobodyhome {

inline constexpr auto player_keys = std::to_array<std::string_view>(
    {"draw", "restyle", "hide", "fog", "fog-lifts", "reveal", "rules-text", "message", "explained",
     "grid-lines", "unchecked"});

/// Reads what follows one of those keys, once the builder has all its rules. Throws InputError.
Item::Content read_player_line(DocumentBuilder& builder, std::string_view key,
                               std::string_view value);

/// The line of an item of such a sort, or else nothing.
std::string player_line(const Item& item);
/// All such lines of a document, but for its words.
std::string player_lines(const Document& document);

}  // namespace nobodyhome
