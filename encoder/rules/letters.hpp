#pragma once

#include <functional>

#include "encoder/puzzle/puzzle.hpp"

// A clue's value may have capital letters, which are unknown digits, and hidden digits, as in AB or
// 1_. All the values of such a clue are kept as words, in its `code`.

namespace nobodyhome {

/// By itself it hides a whole number, and within a word one digit. Players see a ?.
inline constexpr char hidden_sign = '_';

constexpr bool is_a_letter(char sign) { return sign >= 'A' && sign <= 'Z'; }

inline bool has_words(const Clue& clue) {
  return clue.rule->values != Values::code && !clue.code.text.empty();
}

/// Whether the clue, or one within it, has a word that passes the test.
bool has_a_word(const Clue& clue, const std::function<bool(const std::string&)>& test);
inline bool has_a_letter(const std::string& word) { return std::ranges::any_of(word, is_a_letter); }

/// Whether it is made of letters, hidden digits and perhaps numerals, and is no plain number.
bool is_lettered(std::string_view word);

/// Throws InputError unless each word of the clue can stand for a number in this layout.
void require_good_words(const Layout& layout, const Clue& clue);

/// Each letter of a clue becomes an unknown digit, unless the puzzle has declared it.
void declare_letters(Puzzle& puzzle);
/// The unknowns that are one number and are named by one letter, in the order of the alphabet.
std::vector<const Unknown*> letters_of(const Layout& layout);

}  // namespace nobodyhome
