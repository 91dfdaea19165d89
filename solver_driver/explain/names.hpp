#pragma once

#include <string>

#include "solver_driver/explain/premises.hpp"

// What a solver calls premises.

namespace nobodyhome::explain {

/// What a player calls a rule, or one of its clues.
std::string noun_for(const Rule& rule);
/// What they call reasoning from it.
std::string technique_for(const Rule& rule);
/// With no place: "cage", "red dot", "whispers line".
std::string look_of(const Clue& clue);
/// Of a clue: "7 cage".
std::string label_and_look_of(const Premises& premises, int premise);

/// "rows 1 and 2, box 3 and the white dots at r1c1/r1c2 and r1c4/r1c5".
std::string premise_names(const Premises& premises, const Uses& uses);

/// The cells of the grid that some slots stand for, as `cells_of` gives them.
Cells real_cells(const Premises& premises, const Slots& slots);

}  // namespace nobodyhome::explain
