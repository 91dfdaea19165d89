#pragma once

#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/random.hpp"
#include "encoder/formula/variables.hpp"
#include "encoder/puzzle/board.hpp"
#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// A value for one slot of a solution.
struct Pin {
  int slot;
  int value;
};

/// What every puzzle of one request shares.
struct Blueprint {
  Puzzle base;
  /// The cells that the base leaves open, in the groups that are given or not together.
  std::vector<Cells> groups;
  std::optional<Pin> pin;
  Variables variables{base};

  [[nodiscard]] Literals pinned() const {
    return pin ? Literals{variables.holds(pin->slot, pin->value)} : Literals();
  }
};

/// A unique puzzle: the base, and the digits of `solution` in some groups.
struct Draft {
  Solution solution;
  std::vector<std::size_t> groups;

  [[nodiscard]] Literals givens(const Blueprint& blueprint) const {
    Literals facts;
    for (const std::size_t group : groups) {
      for (const Cell cell : blueprint.groups[group]) {
        facts.push_back(
            blueprint.variables.holds(cell, digit_in(solution, blueprint.base.layout, cell)));
      }
    }
    return facts;
  }
};

/// A random solution with every group given; nothing if the base has none to offer. Throws Stopped,
/// or InputError if grid after grid leaves an unknown open.
std::optional<Draft> random_draft(const Blueprint& blueprint, Random& random,
                                  const Cancellation& cancellation);

/// Drops groups in a random order while the solution stays unique. Returns whether it got to the
/// end; the draft is unique either way.
bool minimize(Draft& draft, const Blueprint& blueprint, Random& random,
              const Cancellation& cancellation);

}  // namespace nobodyhome
