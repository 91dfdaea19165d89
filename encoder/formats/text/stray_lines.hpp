#pragma once

#include "encoder/formats/text/lines.hpp"

// Words above the grid become the title. These refuse the lines that were meant as more than that,
// by throwing InputError.

namespace nobodyhome {

/// For a line with no key: whether it lacks only a colon, or has a key behind a bullet or markup.
void require_no_stray_statement(NumberedLine line, bool among_statements);

/// For a heading: whether it is a formula, or the rest of the statement above it.
void require_no_stray_formula(NumberedLine heading, const std::vector<TextLines::Entry>& entries);

}  // namespace nobodyhome
