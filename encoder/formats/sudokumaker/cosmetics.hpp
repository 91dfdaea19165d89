#pragma once

#include <span>

#include "encoder/base/json_input.hpp"
#include "encoder/document/builder.hpp"

// SudokuMaker's drawings and fog, in both directions. The readers throw InputError.

namespace nobodyhome::sudokumaker {

/// Reads an entry of lines, cages or symbols.
void read_drawings(DocumentBuilder& builder, const Json& entry);
/// Reads all the entries on fog together.
void read_fog(DocumentBuilder& builder, std::span<const Json* const> entries);
/// Prose speaks of lines by their colours, so the clues of an entry keep theirs.
void keep_colour(DocumentBuilder& builder, const Json& entry, std::span<const Clue> clues);

/// Adds entries for drawings that have one place each. Returns how many will look different.
int add_drawings(OrderedJson& entries, const Drawings& drawings, const Layout& layout);
void add_fog(OrderedJson& entries, const Document& document);

/// Holes have numbers too.
OrderedJson ids_of(const Cells& cells, const Layout& layout);
/// In small letters and with an alpha.
std::string spelling_of(const std::string& colour);

}  // namespace nobodyhome::sudokumaker
