#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "encoder/puzzle/board.hpp"
#include "encoder/rules/describe.hpp"

namespace nobodyhome {

struct Violation {
  std::string_view rule;
  Cells cells;
  std::string message;
};

/// Checks grids against one puzzle by plain code. The puzzle must outlive it.
class Checker {
 public:
  explicit Checker(const Puzzle& puzzle);

  /// Everything that the grid breaks. With blanks or with unknowns left out, only what is already
  /// certain to be broken.
  [[nodiscard]] std::vector<Violation> violations(const Solution& grid) const;

  /// Whether this is a solution: filled, of the right size, with a value for each of the puzzle's
  /// unknowns and no other, and breaking nothing.
  [[nodiscard]] bool accepts(const Solution& solution) const;

  /// Of these places among the puzzle's clues, those whose clue a filled grid breaks.
  [[nodiscard]] std::vector<std::size_t> broken_among(const Solution& grid,
                                                      std::vector<std::size_t> places) const;

  /// Shows a filled grid as the plain checks see it, for trying many clues on it.
  void look_at(const Solution& grid, const std::function<void(const Board&)>& look) const;

  /// The ways to fill in the unknowns that a filled grid leaves out, by trying them all. That is
  /// only for a few of them.
  [[nodiscard]] std::vector<Solution> readings(Solution grid) const;

  /// What the puzzle's rules make of the cells of a grid.
  [[nodiscard]] Worth worth_of(const Solution& grid) const;

  /// The cells of the grid that hold other digits in one solution than in the other, second digits
  /// included.
  [[nodiscard]] Cells cells_that_differ(const Solution& a, const Solution& b) const;

 private:
  /// A grid as the rules see it.
  struct Scene {
    /// With the regions that were found, if they were unknown.
    std::optional<Layout> layout;
    Worth worth;
    std::vector<Violation> violations;
  };
  [[nodiscard]] Scene scene_of(const Solution& grid) const;

  const Puzzle& puzzle_;
  ClueIndex clues_;
  std::vector<Unknown> unknowns_;
  std::vector<const Clue*> revaluations_;
};

/// The givens as a grid with blanks.
Solution givens_of(const Puzzle& puzzle);

}  // namespace nobodyhome
