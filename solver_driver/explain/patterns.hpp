#pragma once

#include "solver_driver/explain/finding.hpp"

// The patterns that solvers know by name. They are read off the candidates, with no search.

namespace nobodyhome::explain {

struct Single {
  Literal candidate;
  /// Where it is the digit's only place. Null if it is the cell's only digit.
  const Unit* unit;
};

/// The naked ones first. A candidate comes once for each way in which it is a single.
std::vector<Single> singles_in(const Premises& premises, const Notes& notes);
Find find_single(const Premises& premises, const Notes& notes);

/// Pointing and claiming.
Find find_locked_digit(const Premises& premises, const Notes& notes);
/// Naked and hidden pairs, triples and quadruples.
Find find_subset(const Premises& premises, const Notes& notes, int size);
/// X-wing, swordfish and jellyfish.
Find find_fish(const Premises& premises, const Notes& notes, int size);
/// XY-wing and XYZ-wing, whose pivots have 2 and 3 candidates.
Find find_wing(const Premises& premises, const Notes& notes, int pivot_size);
/// The 45 rule.
Find find_balance(const Premises& premises, const Notes& notes);

}  // namespace nobodyhome::explain
