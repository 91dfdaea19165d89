#pragma once

#include <string>
#include <vector>

#include "encoder/base/diagnostic.hpp"
#include "encoder/document/document.hpp"

namespace nobodyhome {

/// The document's caveats, and one more if it has imported drawings.
std::vector<std::string> all_caveats(const Document& document);

/// The warnings that a puzzle earns in any format: what a verdict does not cover, and likely slips.
Diagnostics doubts_about(const Document& document, const Puzzle& puzzle);

}  // namespace nobodyhome
