#pragma once

#include "encoder/formats/text/lines.hpp"

// The keys that shape the grid: size, digits, boxes and regions. The readers throw InputError.

namespace nobodyhome {

bool shapes_the_grid(std::string_view key);

/// What the entries say of the grid before it is read, or else what was known already.
GridHint hint_in(const std::vector<TextLines::Entry>& entries, GridHint known);

Layout layout_for(const std::vector<TextLines::Entry>& entries, const GridHint& hint,
                  const std::optional<TypedGrid>& grid, std::vector<std::string>& warnings);

/// Those lines, where the layout is not what its grid alone would give.
std::string shape_lines(const Layout& layout);

}  // namespace nobodyhome
