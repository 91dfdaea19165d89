#pragma once

#include "encoder/base/json_input.hpp"
#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome::sudokumaker {

/// An entry with just this clue, if SudokuMaker has a type that reads back as it. `written` is the
/// layout as SudokuMaker will have it.
std::optional<OrderedJson> entry_for(const Clue& clue, const Layout& layout, const Layout& written);

}  // namespace nobodyhome::sudokumaker
