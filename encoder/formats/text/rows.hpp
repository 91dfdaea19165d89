#pragma once

#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/typed_grid.hpp"

namespace nobodyhome {

struct Row {
  int line;
  std::string_view typed;
  std::string ascii;
  Fields fields;
  bool touching;

  [[nodiscard]] int width() const { return static_cast<int>(fields.size()); }
  [[nodiscard]] bool only_separators() const {
    return std::ranges::all_of(fields, &std::string::empty);
  }
};
using Rows = std::vector<Row>;

/// The rows of cells in these lines, less frames and a spreadsheet's padding. A single row holds
/// the whole grid. Throws InputError where a line could be a row or not.
Rows rows_of_cells(const NumberedLines& lines, const GridHint& hint, Diagnostics& warnings);

/// The number of cells that most rows have.
int usual_width(const Rows& rows);

}  // namespace nobodyhome
