#pragma once

#include "solver_driver/explain/finding.hpp"

// The patterns that solvers know by name. They are read off the candidates, with no search.

namespace nobodyhome::explain {

struct Single {
  Literal candidate;
  /// Where it is the digit's only place. Null if it is the cell's only digit.
  const Unit* unit;
};

/// Shows each single among the cells that are not yet placed, as its cell, the bit of its digit and
/// its unit.
template <class IsPlaced, class Visit>
void for_each_single(const Premises& premises, const Marks& marks, IsPlaced is_placed,
                     Visit visit) {
  for (int cell = 0; cell < premises.anything().cells(); ++cell) {
    if (marks[cell] != 0 && is_single(marks[cell]) && !is_placed(cell))
      visit(cell, least_of(marks[cell]), nullptr);
  }
  for (const Unit& unit : premises.units()) {
    if (!unit.is_full) continue;
    cp::Tally tally;
    for (const int cell : unit.cells) tally.add(marks[cell]);
    for (const int cell : unit.cells) {
      if (!is_placed(cell))
        for_each_value(marks[cell] & ~tally.twice, [&](int bit) { visit(cell, bit, &unit); });
    }
  }
}

/// The naked ones first. A candidate comes once for each way in which it is a single.
std::vector<Single> singles_in(const Premises& premises, const Notes& notes);
/// It leaves the candidates that the single forbids to be filled in.
Finding finding_for(Single single, const Premises& premises);
/// What must be ruled out for it to be one.
Absences absences_for(Single single, const Premises& premises);
Find find_single(const Premises& premises, const Notes& notes);

/// Pointing and claiming.
Find find_locked_digit(const Premises& premises, const Notes& notes);
/// Naked and hidden pairs, triples and quadruples.
Find find_subset(const Premises& premises, const Notes& notes, int size);
/// X-wing, swordfish and jellyfish.
Find find_fish(const Premises& premises, const Notes& notes, int size);
/// XY-wing and XYZ-wing, whose pivots have 2 and 3 candidates.
Find find_wing(const Premises& premises, const Notes& notes, int pivot_size);

/// The rows and the columns of a subgrid, as places among the units, with the family of the first
/// of them first. Nothing unless each is a unit with no hole.
std::optional<std::array<std::vector<int>, 2>> lines_in(const Premises& premises, int subgrid);

}  // namespace nobodyhome::explain
