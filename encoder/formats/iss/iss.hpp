#pragma once

#include "encoder/formats/read.hpp"

// The constraint strings of Interactive Sudoku Solver. DocumentBuilder and writing throw
// InputError, or Stopped.

namespace nobodyhome {

/// Whether this is a constraint string, and not a grid that starts with a blank.
bool is_iss(std::string_view text);

DocumentBuilder read_iss(std::string_view text, const ReadOptions& options = {});

/// A string with as many solutions as the puzzle. What ISS cannot state is refused by name.
std::string write_iss(const Puzzle& puzzle, const Cancellation& cancellation = {});

}  // namespace nobodyhome
