#pragma once

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome::guess {

/// The embedded solution, as a test of guesses.
class Witness {
 public:
  Witness(const Layout& layout, std::vector<Digit> digits);

  /// Of a puzzle on that layout. A clue on a blank of the solution cannot be tested, and fails.
  [[nodiscard]] bool obeys(const Puzzle& trial) const;

  /// How often each of some shuffled copies of the solution breaks the trial's clues. Two guesses
  /// for which this is the same are very likely one rule.
  [[nodiscard]] std::vector<int> faults_by_chance(const Puzzle& trial) const;

 private:
  Solution solution_;
  std::vector<Solution> shuffled_;
  std::vector<int> faults_in_houses_;
};

/// From such faults: how unlikely it is that a grid obeys so many clues by chance, in bits. With no
/// number of clues, it is for a rule on the whole grid.
double surprise_of(const std::vector<int>& faults, std::optional<std::size_t> clues);

}  // namespace nobodyhome::guess
