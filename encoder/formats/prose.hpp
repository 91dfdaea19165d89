#pragma once

#include <string>
#include <vector>

#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {

/// The rules as a player reads them, less those that the setter's own prose explains.
struct RuleSentences {
  std::string text;
  /// The rules that it speaks of. The rule of givens stands for sudoku itself.
  std::vector<std::string_view> explains;
};

RuleSentences prose_for(const Puzzle& puzzle, const std::set<const Rule*>& explained,
                        const std::vector<Portrait>& portraits);

/// Whether a statement binds, and neither it nor its rule has a `says:` line.
bool needs_words(const Rule& rule);

}  // namespace nobodyhome
