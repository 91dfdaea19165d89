#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/formats/prose.hpp"

// What SudokuPad does with a link, in either of its formats, and how to get around that.

namespace nobodyhome {

/// It gives a cell so many pixels.
inline constexpr double sudokupad_pixels = 64;
/// The height of a text that states none, in cells.
inline constexpr double sudokupad_font = 16 / sudokupad_pixels;

/// Whether it draws a shape half transparent if its fill is spelt so.
bool is_faded_by_sudokupad(std::string_view fill);
/// One of our colours, spelt so that it is not.
std::string unfaded_spelling(const std::string& fill);

/// Its shortened spelling loses empty lists, the sort of a quotation mark, a colour's # and the
/// difference between 7 and "7", so none of these counts here.
std::string checksum_of(const Json& json);

/// It takes a cage's label for fog or metadata if that is spelt so. This keeps it a label.
std::string as_cage_label(const std::string& text);

/// It reads some prose as HTML and some as text. With spaces around a < and an unseen joiner after
/// an &, where either could start markup, the prose shows the same in both.
std::string without_markup(std::string_view prose);
/// The same for all the rules. A ruleset that came with a link was written for SudokuPad, and
/// stays.
PlayersRules without_markup(PlayersRules rules, const Document& document);

}  // namespace nobodyhome
