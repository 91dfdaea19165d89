#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome {

Verdict solve(const Puzzle& puzzle, const Cancellation& cancellation = {},
              const Effort& effort = {});

}  // namespace nobodyhome
