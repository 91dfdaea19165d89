#pragma once

#include "encoder/formats/text/typed_grid.hpp"

namespace nobodyhome {

/// One way to see a spreadsheet's labels in some lines.
struct Unlabelled {
  /// The lines without them.
  NumberedLines lines;
  Diagnostic warning;
  /// Whether the lines cannot well be meant in any other way.
  bool sure;
  /// The number of the line that labels the columns, or 0.
  int header;
};

/// The ways in which the lines may have labels above the columns or before the rows, such as 0 to
/// 8, A to I or r1 to r9. The likeliest comes first.
std::vector<Unlabelled> without_labels(const NumberedLines& typed, const GridHint& hint);

/// Throws InputError if two edges of a grid that was read whole look like labels, and warns if that
/// is only possible, or if they look like a margin.
void doubt_the_edges(const TypedGrid& grid, bool from_a_table, Diagnostics& warnings);

}  // namespace nobodyhome
