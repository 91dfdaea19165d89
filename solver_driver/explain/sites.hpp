#pragma once

#include <string>

#include "solver_driver/explain/premises.hpp"

// What a solver calls slots and premises.

namespace nobodyhome::explain {

/// What a slot stands for.
struct Site {
  /// Empty for a cell of the grid.
  std::string unknown{};
  /// None, a cell, or the two on an edge.
  Cells cells{};
  /// What is added to a value where it is shown.
  int shift = 0;
};

Site site_of(const Layout& layout, int slot);
/// The cells of all the slots, each once, in the order of first mention.
Cells cells_of(const Layout& layout, const Slots& slots);

/// "r1c2", "the clued digit", "shaded[r1c2]".
std::string slot_name(const Layout& layout, int slot);
/// "r1c2, r1c3 and r1c4".
std::string slot_names(const Layout& layout, const Slots& slots,
                       std::string_view conjunction = "and");
/// "1 or 2", "1, 2 or 5 to 9".
std::string values_listed(const std::vector<int>& values, std::string_view conjunction,
                          int shift = 0);

/// "1 or 2" or "not 5", whichever is shorter, for a slot that has those values and not these.
std::string what_it_is(const Layout& layout, int slot, const std::vector<int>& left,
                       const std::vector<int>& lost);
/// Of slots with what each is: "r1c1 and r1c2 are 1 or 2", "r1c3 is not 5".
std::vector<std::string> statements_of(const Layout& layout,
                                       const std::map<int, std::string>& what_each_is);

/// What a player calls a rule, or one of its clues.
std::string noun_for(const Rule& rule);
/// Enough to know it by, where its cells are in view: "the cage at r1c1", "anti-knight".
std::string short_name(const Premises& premises, int premise);
/// "row 3", "the cage r1c1 r1c2 = 7", "anti-knight at r1c1 r2c3".
std::string premise_name(const Premises& premises, int premise);
/// "rows 1 and 2, box 3 and the cage r1c1 r1c2 = 7".
std::string premise_names(const Premises& premises, const Uses& uses);

}  // namespace nobodyhome::explain
