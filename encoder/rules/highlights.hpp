#pragma once

#include <vector>

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome {

struct Highlight {
  bool target = false;
  bool clued_digit = false;
};

/// For each cell of a solution, in reading order. Under a rule on pointers every pointer has a
/// target; otherwise only those with a Numbered Rooms clue.
std::vector<Highlight> highlights(const Puzzle& puzzle, const Solution& solution);

}  // namespace nobodyhome
