#pragma once

#include <set>
#include <vector>

#include "encoder/base/watch.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "solver_driver/queries/effort.hpp"

namespace nobodyhome {

/// What stands in some solution. If not complete, there may be more.
struct Candidates {
  std::vector<std::vector<Digit>> digits;  ///< For each cell, in reading order.
  std::vector<Digit> clued_digits;
  std::vector<std::vector<Digit>> unknowns;  ///< For each that is no helper.
  /// Where cells may have two digits: for each, its first and second digits together. These come
  /// from the solutions that were met, which show all if each second digit is an unknown of its
  /// own.
  std::vector<std::set<Digit>> held;
  int solutions_seen = 0;
  bool complete = false;
};

Candidates candidates(const Puzzle& puzzle, const Watch& watch = {}, const Effort& effort = {});

}  // namespace nobodyhome
