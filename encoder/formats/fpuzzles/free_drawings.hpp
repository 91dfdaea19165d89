#pragma once

#include "encoder/formats/fpuzzles/drawings.hpp"

// The drawings that come with an f-puzzles puzzle.

namespace nobodyhome {

/// For an entry under `line`, `circle`, `rectangle`, `text` or `cage`. It gives none if the entry
/// shows nothing.
Drawings drawings_in(std::string_view key, const Json& entry);

/// For the field `c` or `cArray` of a cell.
Drawing shade_in(Cell cell, const std::string& field, const Json& value);

/// Writes one of those back as it came.
void add_imported_drawing(OrderedJson& root, const Drawing& drawing);

}  // namespace nobodyhome
