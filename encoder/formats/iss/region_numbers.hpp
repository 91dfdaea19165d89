#pragma once

#include "encoder/puzzle/scope.hpp"

namespace nobodyhome::iss {

/// Finds the clues that tell unknown regions apart by their numbers, as `box(c) == 2` does and
/// `box(a) == box(b)` does not. We number regions in reading order and ISS by its own search, so
/// such a clue means something else there. The puzzle must outlive this.
class RegionNumbers {
 public:
  RegionNumbers(const Puzzle& puzzle, const Cancellation& cancellation);

  /// False only if the clue was shown to hold alike under every numbering. Throws Stopped.
  bool may_matter_to(const Clue& clue);

 private:
  [[nodiscard]] bool is_label(Cell cell) const;
  bool ignores_numbers(Var var);
  bool ignores_numbers(const Kind& kind);

  const Layout& layout_;
  Model model_;
  /// Only if the puzzle has unknown regions.
  std::optional<Scope> scope_;
  std::set<Var> labels_;
  std::map<Var, bool> known_;
};

}  // namespace nobodyhome::iss
