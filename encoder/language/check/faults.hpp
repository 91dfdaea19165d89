#pragma once

#include "encoder/puzzle/board.hpp"

// The plain check of a clue or statement in the language, as a `Rule` has it.

namespace nobodyhome::language {

bool statement_holds(const Board& board, const Clue& clue);
/// Names the instances that fail, and their cells.
Faults faults_of(const Board& board, const Clue& clue);
Faults revalue(const Board& board, const Clue& clue, Worth& worth);

}  // namespace nobodyhome::language
