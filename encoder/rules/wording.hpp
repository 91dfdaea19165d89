#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <string>
#include <vector>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/puzzle.hpp"

// What the rules' sentences for players share.

namespace nobodyhome {

/// The values on the puzzle's clues of one rule.
std::set<int> values_in(const Puzzle& puzzle, const Rule& rule);

/// "1", "1 or 2", "1, 2 or 3".
std::string listed(const std::vector<std::string>& words, std::string_view conjunction);
std::string listed(const std::set<int>& numbers, std::string_view conjunction);

/// "a 6", "an 8".
std::string a_digit(int digit);

/// Each set of so many of these digits that has this sum. It is for a dozen digits or so.
std::vector<std::set<Digit>> sets_summing_to(int total, int size, const std::set<Digit>& digits);
/// "2+5".
inline std::string as_a_sum(const std::set<Digit>& digits) {
  return fmt::format("{}", fmt::join(digits, "+"));
}
/// All the digits of the layout but these.
std::set<Digit> digits_but(const Layout& layout, const std::set<Digit>& others);

/// Whether some clue of the rule passes the test.
template <class Test>
bool any_clue(const Puzzle& puzzle, const Rule& rule, Test test) {
  return std::ranges::any_of(puzzle.clues,
                             [&](const Clue& clue) { return clue.rule == &rule && test(clue); });
}

inline bool has_style(const Puzzle& puzzle, Look::Style style) {
  return std::ranges::any_of(puzzle.clues,
                             [&](const Clue& clue) { return clue.rule->look.style == style; });
}

/// The rule's sentences for the players of this puzzle.
inline std::string sentence_for(const Rule& rule, const Puzzle& puzzle) {
  return rule.words.says != nullptr ? rule.words.says(puzzle) : std::string(rule.words.meaning);
}

}  // namespace nobodyhome
