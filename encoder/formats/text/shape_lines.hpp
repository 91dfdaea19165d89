#pragma once

#include "encoder/formats/text/lines.hpp"

// The keys that shape the grid: size, digits, boxes, regions and extra-cells. The readers throw
// InputError.

namespace nobodyhome {

bool shapes_the_grid(std::string_view key);

/// What the entries say of the grid before it is read, or else what was known already.
GridHint hint_in(const std::vector<TextLines::Entry>& entries, GridHint known);

Layout layout_for(const std::vector<TextLines::Entry>& entries, const GridHint& hint,
                  const std::optional<TypedGrid>& grid, bool raw,
                  std::vector<std::string>& warnings);

/// Those for the digits and the extra cells, if the layout needs any.
std::vector<std::string> digit_and_extra_lines(const Layout& layout);

/// All such lines, where the layout is not what its grid alone would give.
std::string shape_lines(const Layout& layout);

}  // namespace nobodyhome
