#pragma once

#include "encoder/base/watch.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/queries/effort.hpp"

namespace nobodyhome {

Verdict solve(const Puzzle& puzzle, const Watch& watch = {}, const Effort& effort = {});

}  // namespace nobodyhome
