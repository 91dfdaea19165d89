#pragma once

#include "encoder/base/diagnostic.hpp"
#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {

enum class Medium {
  picture,
  /// f-puzzles draws some clues by itself, always in the same place, and has only one ring
  /// of places around the grid.
  fpuzzles,
};

/// The width of each ring of clues around a picture's grid.
inline constexpr double ring_width = 0.85;

/// The portraits of all clues, moved, narrowed and tinted so that none hides another.
Portraits arranged_portraits(const Puzzle& puzzle, Medium medium, const Restyles& restyles = {});

/// What a player would call its colour.
std::string colour_word_of(const Portrait& portrait);

/// Whether a player can learn of the clue only from a sentence that names its cells.
bool is_told_in_words(const Portrait& portrait);

/// A warning for each kind of the setter's own, or that is restyled, that a player could not tell
/// from another.
Diagnostics kinds_that_look_alike(const Portraits& portraits);

/// Sentences for what those cannot show: clues that are obscured, or whose cells lie so that their
/// look would mislead. There are none on the clues of rules that are explained.
std::vector<std::string> notes_on(const Portraits& portraits,
                                  const std::set<const Rule*>& explained = {});

}  // namespace nobodyhome
