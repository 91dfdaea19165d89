#pragma once

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/sat/watch.hpp"

namespace nobodyhome {

Verdict solve(const Puzzle& puzzle, const Watch& watch = {});

}  // namespace nobodyhome
