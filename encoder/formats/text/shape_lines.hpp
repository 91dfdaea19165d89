#pragma once

#include "encoder/formats/text/lines.hpp"

// The keys that shape the grid: size, digits, boxes, regions, extra-cells, subgrid and holes. The
// readers throw InputError.

namespace nobodyhome {

/// The `subgrid:` and `holes:` lines among some entries, which must outlive it.
class CanvasLines {
 public:
  explicit CanvasLines(const std::vector<TextLines::Entry>& entries);

  [[nodiscard]] bool are_there() const;
  /// If there are subgrids: the least size that holds them, and the digits that they call for.
  [[nodiscard]] std::optional<GridSize> reach() const;
  [[nodiscard]] std::optional<Range> usual_digits() const;
  [[nodiscard]] Canvas canvas_of(GridSize size) const;

 private:
  const std::vector<TextLines::Entry>& entries_;
  std::vector<Block> subgrids_;
};

bool shapes_the_grid(std::string_view key);

/// What the entries say of the grid before it is read, or else what was known already.
GridHint hint_in(const std::vector<TextLines::Entry>& entries, GridHint known);

Layout layout_for(const std::vector<TextLines::Entry>& entries, const GridHint& hint,
                  const std::optional<TypedGrid>& grid, bool raw, Diagnostics& warnings);

/// Those for the subgrids, the holes, the digits and the extra cells, if the layout needs any.
std::vector<std::string> lines_beyond_size_and_regions(const Layout& layout);

/// The `boxes:` or `regions:` line, if the layout needs one.
std::string region_line(const Layout& layout);

/// All such lines, where the layout is not what its grid alone would give.
std::string shape_lines(const Layout& layout);

}  // namespace nobodyhome
