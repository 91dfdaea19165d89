#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nobodyhome {

/// Whether this is the line with which a spreadsheet names its separator.
bool names_a_separator(std::string_view line);

/// The input without what chats, forums, mail and sudoku programs put around a puzzle: fences,
/// tags, quotation marks and sections. The lines keep their numbers.
/// Of a saved game it keeps the givens, unless it is to prefer the solver's state.
std::string unwrapped(std::string_view input, std::vector<std::string>& warnings,
                      bool prefers_state = false);

}  // namespace nobodyhome
