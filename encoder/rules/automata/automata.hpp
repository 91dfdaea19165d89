#pragma once

#include <string>
#include <string_view>

#include "encoder/base/range.hpp"
#include "encoder/puzzle/nfa.hpp"

// The two ways to write an automaton. The readers throw InputError.

namespace nobodyhome {

/// ISS's packed form, in base 64. It has at most 16 symbols.
Nfa unpack_nfa(std::string_view code);
std::string pack_nfa(const Nfa& nfa);

inline constexpr int max_regex_depth = 100;
/// After its repeats are written out.
inline constexpr int max_regex_characters = 2000;

/// The automaton that matches the whole pattern, one digit to a character.
Nfa compile_regex(std::string_view pattern, Range digits);

}  // namespace nobodyhome
