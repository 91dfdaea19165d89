#pragma once

#include "encoder/base/diagnostic.hpp"
#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {

enum class Medium {
  picture,
  /// A player's program draws some clues by itself, always in the same place, and has only one ring
  /// of places around the grid.
  link,
};

/// The width of each ring of clues around a picture's grid.
inline constexpr double ring_width = 0.85;

/// The portraits of all clues, moved, narrowed and tinted so that none hides another.
std::vector<Portrait> arranged_portraits(const Puzzle& puzzle, Medium medium);

/// Whether a player can learn of the clue only from a sentence that names its cells.
bool is_told_in_words(const Clue& clue);

/// A warning for each kind in the language that a player could not tell from another.
Diagnostics kinds_that_look_alike(const Puzzle& puzzle);

/// Sentences for what those cannot show: clues that are obscured, or whose cells lie so that their
/// look would mislead.
std::vector<std::string> notes_on(const std::vector<Portrait>& portraits);

}  // namespace nobodyhome
