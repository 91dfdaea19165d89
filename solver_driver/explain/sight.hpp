#pragma once

#include "encoder/puzzle/scope.hpp"

namespace nobodyhome::explain {

/// What a player sees of a puzzle in fog, as digits are placed. Clues go by their places in it.
class Sight {
 public:
  /// Which clues count as known whole.
  enum class Reach { lit, half_hidden, all };

  virtual ~Sight() = default;

  /// The puzzle to be stated, which has the same clues in the same places.
  [[nodiscard]] virtual const Puzzle& puzzle() const = 0;
  [[nodiscard]] virtual bool is_lit(Cell cell) const = 0;
  [[nodiscard]] virtual bool is_all_lit() const = 0;
  [[nodiscard]] virtual bool knows(int clue, Reach reach) const = 0;
  /// States the houses, those clues, and what the lit parts of the others tell.
  virtual void state(Scope& scope, Reach reach) const = 0;
  /// The player types the right digit there. Returns the cells that this lights.
  virtual Cells type(Cell cell) = 0;
};

}  // namespace nobodyhome::explain
