#pragma once

#include "encoder/base/watch.hpp"
#include "encoder/language/script.hpp"

// Statements as part of a puzzle. All of this throws InputError.

namespace nobodyhome::language {

/// Puts a rule of the library in force, unless it is already.
void add_library_rule(Puzzle& puzzle, const Statement& rule);
/// Reads the puzzle's own statements, which see the library's rules that are in force, and puts
/// them in force.
void add_script(Puzzle& puzzle, Script& script, const std::vector<Passage>& passages,
                const std::set<int>& listed);

/// What a key stands for in this puzzle: a kind of its own, a built-in one, or one of the library.
Named kind_called(const Puzzle& puzzle, std::string_view key);

/// Unrolls all that is written in the language, so that any error shows before a search. Gives
/// warnings.
std::vector<std::string> try_out(const Puzzle& puzzle, const Watch& watch = {});

}  // namespace nobodyhome::language
