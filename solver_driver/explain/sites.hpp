#pragma once

#include <string>

#include "encoder/puzzle/layout.hpp"
#include "solver_driver/explain/marks.hpp"

// What a solver calls slots and their values. Here slots go by their real numbers.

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

/// As it is typed: "r1c2", "the clued digit", "shaded[r1c2]".
std::string slot_name(const Layout& layout, int slot);

/// "r1c2, r2c5 and r4c1-r4c6". Blocks of cells go by their corners, as in the text format.
std::string cells_listed(const Cells& cells);
/// "1 or 2", "1, 2 or 5 to 9".
std::string values_listed(const std::vector<int>& values, std::string_view conjunction,
                          int shift = 0);

/// What is said of a slot: "r1c2" is "shaded", and "the clued digit" is "not 5".
struct Claim {
  std::string subject;
  std::string predicate;
  /// If the subject is a cell, or something that one has.
  std::optional<Cell> cell{};
  /// If it is just an edge: "r1c1/r1c2".
  std::string edge{};
  /// If it is something that the cell has: "the path from".
  std::string of_the_cell{};
};

/// It names the values that are left or those that are lost, whichever is shorter. With none left,
/// it says only what is lost.
Claim claim_on(const Layout& layout, int slot, const std::vector<int>& left,
               const std::vector<int>& lost);
/// "r1c1, r1c2 or r1c3", "the edges r1c1/r1c2 and r1c1/r2c1".
std::string subjects_of(const std::vector<Claim>& claims, std::string_view conjunction);
/// "r1c1 and r1c2 are 1 or 2", "r1c3 is not 5".
std::vector<std::string> statements_of(const std::vector<Claim>& claims);

}  // namespace nobodyhome::explain
