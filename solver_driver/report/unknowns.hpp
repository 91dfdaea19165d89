#pragma once

#include <string>

#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"

namespace nobodyhome::report {

/// With a dot for an empty cell.
inline std::string digit_in_words(const Layout& layout, Digit digit) {
  return layout.stands_for_empty(digit) ? "." : std::to_string(digit);
}

/// What a solution has besides its grid. Paths, loops and walls are drawn, and the rest is listed.
/// With `draws_links`, any other truths on edges are drawn as well as listed.
std::string unknowns_report(const Puzzle& puzzle, const Solution& solution,
                            bool draws_links = true);

}  // namespace nobodyhome::report
