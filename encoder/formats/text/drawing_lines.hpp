#pragma once

#include <string>
#include <string_view>

#include "encoder/document/document.hpp"

// The lines of the text format for drawings and fog. The readers throw InputError.

namespace nobodyhome {

/// Reads what follows `draw:`, `fog:`, `fog-lifts:` or `reveal:`. `named` is as in
/// `read_cell_list`.
Item::Content read_player_line(const Layout& layout, std::string_view key, std::string_view value,
                               std::size_t& named);

/// Such as "draw: circle r1c1 fill=red".
std::string drawing_line(const Drawing& drawing);
/// All such lines of a document.
std::string player_lines(const Document& document);

/// The line without a comment that starts with " #" outside quotation marks.
std::string_view drawing_without_comment(std::string_view line);

}  // namespace nobodyhome
