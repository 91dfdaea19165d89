#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "encoder/document/item.hpp"

namespace nobodyhome {

/// Whether the text starts as a link or a bare payload does, readable or not.
bool is_link(std::string_view text);

/// The JSON in a link or payload, which may be in SudokuPad's shortened spelling. Throws
/// InputError, with what to do instead, for a link that does not hold its puzzle.
std::string json_in_link(std::string_view link);

/// The digits of a link to another site that holds a whole grid and no payload.
std::optional<std::string> grid_in_link(std::string_view link);

std::string fpuzzles_link(std::string_view json);
/// It takes f-puzzles as well as its own format.
std::string sudokupad_link(std::string_view json, Format format = Format::fpuzzles);
std::string sudokumaker_link(std::string_view json);

/// The constraint string, if this is a link to Interactive Sudoku Solver. Throws InputError.
std::optional<std::string> iss_in_link(std::string_view link);

/// The text of the draft, if this is an address that the editor has shared. Throws InputError.
std::optional<std::string> draft_in_link(std::string_view link);

/// A % that starts no escape stays as it is.
std::string percent_decoded(std::string_view text);

}  // namespace nobodyhome
