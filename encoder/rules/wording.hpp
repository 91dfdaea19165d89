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
