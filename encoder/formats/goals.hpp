#pragma once

#include <string_view>
#include <vector>

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// That a slot has one of some values.
struct Goal {
  int slot;
  std::vector<int> values;
};

/// Reads `r3c3=5`, `r2c2=6,7,8,9`, `r2c2!=4`, `shaded[r5c4]=1`, `link[r1c1 r1c2]=0` or
/// `clued-digit=8`. A value may go by the word that its unknown has for it. Throws InputError.
Goal read_goal(std::string_view text, const Puzzle& puzzle);

/// Takes the lines that are written like goals out of a solver's state. Throws InputError.
std::vector<Goal> take_marks(std::string& state, const Puzzle& puzzle);

}  // namespace nobodyhome
