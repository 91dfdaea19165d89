#pragma once

#include "encoder/base/cancellation.hpp"
#include "encoder/language/script_reader.hpp"

// Statements as part of a puzzle. All of this throws InputError.

namespace nobodyhome::language {

/// Puts a rule of the library in force, unless it is already.
void add_library_rule(Puzzle& puzzle, const Statement& rule);
/// Reads the puzzle's own statements, which see the library's rules that are in force, and puts
/// them in force. Gives warnings.
Diagnostics add_script(Puzzle& puzzle, ScriptReader& reader, const std::set<int>& listed);

/// What a key stands for in this puzzle: a kind of its own, a built-in one, or one of the library.
Named kind_called(const Puzzle& puzzle, std::string_view key);

/// Unrolls all that is written in the language, so that any error shows before a search. Gives
/// warnings.
Diagnostics try_out(const Puzzle& puzzle, const Cancellation& cancellation = {});

}  // namespace nobodyhome::language
