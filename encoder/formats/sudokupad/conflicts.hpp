#pragma once

#include "encoder/document/document.hpp"
#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome::sudokupad {

/// Cells in which a player's program should mark equal digits.
struct NoRepeats {
  const Portrait* portrait;
  Cells cells;
};

/// Those that cages, areas and rules on the whole grid state outright, but for the chess rules. On
/// lines, players expect no help, and a hidden clue is not to give itself away. The portraits are
/// those of the puzzle's clues.
std::vector<NoRepeats> sets_without_repeats(const Document& document, const Puzzle& puzzle,
                                            const Portraits& portraits);

}  // namespace nobodyhome::sudokupad
