#pragma once

#include "encoder/puzzle/guessed_line.hpp"
#include "encoder/puzzle/scope.hpp"

// What several kinds of line make of one in fog. Their rules go by nothing but its values.

namespace nobodyhome {

/// All that a cell of the grid may be worth.
Range values_in_the_grid(Scope& scope);

/// The values at its two ends. One that lies beyond its places may be any.
std::pair<Var, Var> ends_of(Scope& scope, const GuessedLine& line);

/// For a kind that reads the same both ways: the rule holds if the line is short.
void state_by_length(Scope& scope, const Clue& clue, const GuessedLine& line);

/// For a kind that judges each inner cell by the two ends alone.
void state_by_ends(Scope& scope, const Clue& clue, const GuessedLine& line);

}  // namespace nobodyhome
