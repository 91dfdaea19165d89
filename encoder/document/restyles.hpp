#pragma once

#include "encoder/document/document.hpp"

namespace nobodyhome {

using Restyles = std::vector<const Restyle*>;

/// What some `restyle:` and `hide:` lines make of a puzzle's clues.
struct Restyling {
  /// For each clue. A line with cells wins over one for a whole kind, and else the later one.
  std::vector<Styling> stylings;
  /// The lines that name no clue.
  std::set<const Restyle*> idle{};
};

/// Cells pick out the clues that have just those cells, or else those that lie within them, or else
/// those that have them all.
Restyling restyling_of(const Puzzle& puzzle, const Restyles& restyles);

/// Takes out the lines that name no clue. They could give away one that is switched off.
void drop_idle_restyles(Document& document);

/// Where a clue is drawn: its origin, and unless it stands outside, its cells.
Cells places_of(const Clue& clue);

}  // namespace nobodyhome
