#pragma once

#include <chrono>
#include <optional>

#include "nobodyhome/sudoku.hpp"
#include "nobodyhome/verdict.hpp"

namespace nobodyhome {

/// Solves, blocks the solution and solves again. Threads may call this at once. Throws InputError
/// past the budget of clauses, and InternalError if a model fails the re-check.
Verdict solve(const Sudoku& sudoku, std::optional<std::chrono::duration<double>> time_limit = {});

}  // namespace nobodyhome
