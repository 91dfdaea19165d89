#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/document/builder.hpp"

// The list `triggereffect`, which SudokuPad reads in its own format and in f-puzzles.

namespace nobodyhome {

/// Returns false, and adds nothing, if an entry is not understood. The builder has its givens.
bool read_fog_triggers(DocumentBuilder& builder, const Json& triggers);

/// Null where SudokuPad's own rule, the 3x3, is meant.
OrderedJson fog_triggers_of(const Document& document);

/// Reads names that touch, as in "r1c1r1c2". Two with a hyphen between are the corners of a block.
/// Holes are passed over.
std::optional<Cells> cells_in_sudokupad_list(const Canvas& canvas, std::string_view names);

}  // namespace nobodyhome
