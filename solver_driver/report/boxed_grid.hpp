#pragma once

#include <string>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome::report {

enum class Ink { plain, red, green };

struct CellText {
  std::string text = ".";
  Ink ink = Ink::plain;
  /// Gets a * after it.
  bool starred = false;
};

/// The cells, in reading order, within the walls of the regions and the puzzle's outside clues.
std::string boxed_grid(const Puzzle& puzzle, const std::vector<CellText>& cells, bool colour);

}  // namespace nobodyhome::report
