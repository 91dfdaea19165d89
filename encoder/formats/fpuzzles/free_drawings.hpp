#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/document/drawing.hpp"
#include "encoder/formats/fpuzzles/drawings.hpp"

// A setter's own drawings, to and from the entries of f-puzzles.

namespace nobodyhome {

/// For an entry under `line`, `circle`, `rectangle`, `text` or `cage`. It gives none if the entry
/// shows nothing.
std::vector<Drawing> drawings_in(std::string_view key, const Json& entry);
/// For the field `c` or `cArray` of a cell.
Drawing shade_in(Cell cell, const std::string& field, const Json& value);

void add_free_drawing(OrderedJson& root, const Drawing& drawing, int size);
/// Whether that keeps all of it. f-puzzles has no arrows or polygons, and its lines join cells.
bool fpuzzles_can_draw(const Drawing& drawing);

}  // namespace nobodyhome
