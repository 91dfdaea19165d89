#pragma once

#include "encoder/base/watch.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/verdict.hpp"

namespace nobodyhome {

Verdict solve(const Puzzle& puzzle, const Watch& watch = {});

}  // namespace nobodyhome
