#pragma once

#include "solver_driver/fog/family.hpp"

namespace nobodyhome::fog {

/// The same puzzle with each clue in its place, but with region sum lines for equal sums, which
/// have no look, if those are all just the runs of such lines.
Puzzle as_drawn(Puzzle puzzle);

/// What a player knows of a puzzle's clues, by what is lit. The puzzle must outlive it.
class View {
 public:
  View(const Document& document, const Puzzle& puzzle);
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View() = default;

  /// Whether a player can be sure of all of this clue. Clues go by their places in the puzzle.
  [[nodiscard]] bool shows_all_of(int clue, const Light& light) const;
  /// Whether one of its cells is lit, or it has none.
  [[nodiscard]] bool shows_some_of(int clue, const Light& light) const;
  /// Its own dark cells, or if it has none, all those that could hide more of it.
  [[nodiscard]] Cells dark_cells_of(int clue, const Light& light) const;

  /// States the houses, the clues that are switched on in the scope, and whatever is true of each
  /// other clue in every puzzle that looks the same so far.
  void state(Scope& scope, const Light& light) const;

 private:
  enum class Drawn { otherwise, as_lines, as_cages };

  [[nodiscard]] bool is_a_lone_mark(int clue) const;
  void state_lit_marks(Scope& scope, const Portrait& portrait, const Light& light) const;

  const Puzzle& puzzle_;
  Portraits portraits_;
  std::vector<std::pair<Family, Drawn>> families_;
  /// For each clue, a place among those.
  std::vector<std::size_t> family_of_;
  /// Whether what a cell is worth depends on clues that may be hidden.
  bool hides_values_ = false;
};

}  // namespace nobodyhome::fog
