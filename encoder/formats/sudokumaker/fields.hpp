#pragma once

#include <vector>

#include "encoder/base/json_input.hpp"

namespace nobodyhome::sudokumaker {

// A field that we do not know may change a rule, as `areas` did for rows and columns. These give a
// caveat for each.

/// Of the top level, the puzzle and its cells.
std::vector<std::string> unknown_fields_of_document(const Json& document, const Json& puzzle);
/// Of a constraint and its clues.
std::vector<std::string> unknown_fields_of_entry(const Json& entry, int type);

}  // namespace nobodyhome::sudokumaker
