#pragma once

#include <functional>
#include <map>
#include <set>

#include "encoder/puzzle/cell.hpp"

// Other programs draw a line with branches as several lines that share cells.

namespace nobodyhome {

/// For each cell, those next to it on some line.
using Links = std::map<Cell, std::set<Cell>>;
Links links_of(const std::vector<Cells>& lines);

/// A depth-first walk over the cells not yet seen, which retraces its steps to reach each branch.
Cells walk_from(Cell start, const Links& links, std::set<Cell>& seen,
                const std::function<bool(Cell, Cell)>& joins);

/// One such walk for each group of lines that share cells. A line that stands alone comes back as
/// it is.
std::vector<Cells> figures_of(const std::vector<Cells>& lines, const Links& links);

}  // namespace nobodyhome
