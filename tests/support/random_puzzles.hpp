#pragma once

#include "encoder/base/random.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome::test {

bool brings_extra_cells(const Rule& rule);

/// Makes small seeded puzzles around a hidden grid, so that most have solutions.
class PuzzleMaker {
 public:
  /// Now and then the regions are irregular, or there are none.
  PuzzleMaker(int size, std::uint64_t seed);
  /// A small grid of any shape and digits. It may be raw, or have extra cells.
  static PuzzleMaker of_any_shape(std::uint64_t seed);
  /// As many cells as brute force can bear to have open.
  [[nodiscard]] int most_open() const;

  /// Adds a clue of any form that the readers let through, degenerate ones too. If `fitting`, it
  /// tries for one that the hidden grid obeys.
  void add(const Rule& rule, bool fitting);
  void add_any(bool fitting);
  /// Gives digits of the hidden grid until this many cells are open.
  void leave_open(int cells);
  /// Makes the hidden grid one that obeys the rules so far, if there is one.
  void follow_rules();

  [[nodiscard]] Puzzle puzzle() const;
  Random& random() { return random_; }

 private:
  PuzzleMaker(Layout layout, std::uint64_t seed);

  int between(int least, int most);
  Cells path(int length);
  Clue any_clue(const Rule& rule);
  std::string any_code(const Clue& clue);
  void add_values(Clue& clue);

  Random random_;
  Puzzle puzzle_;
  Solution hidden_;
};

}  // namespace nobodyhome::test
