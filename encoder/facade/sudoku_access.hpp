#pragma once

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/sudoku.hpp"

namespace nobodyhome {

/// Lets our own libraries see inside a Sudoku, whose layout is no part of the public interface.
struct SudokuAccess {
  static const Puzzle& puzzle(const Sudoku& sudoku);
};

}  // namespace nobodyhome
