#pragma once

#include "solver_driver/explain/parts.hpp"

// The ways of reasoning that are read off the parts, and so work for any rule.

namespace nobodyhome::explain {

/// Gives the easiest step that it sees. The notes may only shrink between calls, the parts must
/// have settled on them, and the parts must outlive the finder and its findings. Throws Stopped.
using Finder = std::function<Find(const Notes&)>;

// one_part.cpp

/// How much there is to take in.
enum class Breadth {
  glance,  ///< A clue or an instance with few open slots, or a line with only short-range ties.
  study,   ///< Any other, or a piece, or a face.
  wide,    ///< One that spans much of the grid.
  fact,
};
/// What one premise or one fact rules out by itself.
Finder one_part_finder(Parts& parts, Breadth breadth);
/// Whether it has no number, and is on one slot or just two of unknowns. All such of one rule make
/// one step.
bool is_a_plain_mark(const Premise& premise, const Notes& notes);
/// A part that the notes already break.
Find find_broken_part(Parts& parts, const Notes& notes);

// places.cpp

/// A value must stand in one of a few slots, and a candidate clashes with it in each.
Finder places_finder(Parts& parts, bool with_facts);

// supply.cpp

/// A unit has only so many of some digits, and its clues use them up.
Finder supply_finder(Parts& parts, bool with_facts);

// colours.cpp

/// Finds cells whose classes hang together, and adds to the parts what that says of those in one
/// unit or one clue. It finds no step itself.
Finder colour_finder(Parts& parts);

// equals.cpp

/// Cells that are equal see all that any of them sees. With `from_any_cell`, a cell is also
/// followed to where its digit must go.
Finder equals_finder(Parts& parts, bool from_any_cell);

}  // namespace nobodyhome::explain
