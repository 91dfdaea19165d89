#pragma once

#include <map>
#include <set>

#include "encoder/document/drawing.hpp"
#include "encoder/puzzle/layout.hpp"

// Finds where drawings lie on the grid. Nothing here knows of rules.

namespace nobodyhome::guess {

/// Drawings that may be one clue.
struct Mark {
  Cells cells;
  /// A bulb, or a place outside the grid.
  Cells origin{};
  std::string label{};
  std::vector<const Drawing*> parts{};
};

/// In the order in which they are tried, since a line with a bulb is a line too.
enum class Form {
  rising_diagonal,
  falling_diagonal,
  line_from_a_bulb,
  line_between_shapes,
  /// Lines that meet may be one line or several.
  joined_line,
  line,
  branching_line,
  corner,
  edge,
  sign_on_edge,  ///< The larger cell comes first.
  outside_diagonal,
  outside,
  cage,
  cell,
  /// All the cells with one look, or each patch of them, or a patch and its copy.
  all_cells,
  patch,
  copy,
};

/// Marks that look alike.
struct Family {
  Form form;
  std::string colour;
  std::vector<Mark> marks{};
};

/// By form, and then by a text that differs for each look.
using Families = std::map<std::pair<Form, std::string>, Family>;

/// One drawing may be in several, as each is only a way to read it. Each has one place.
Families families_in(const Drawings& drawings, const Layout& layout);

/// The part of that which finds lines.
void add_line_families(Families& families, const Drawings& drawings, const Layout& layout);

void add_mark(Families& families, Form form, const std::string& look, const std::string& colour,
              Mark mark);

/// The cells whose centres a circle, a pill or a rectangle is drawn around.
Cells cells_under(const Drawing& shape, const Layout& layout);

}  // namespace nobodyhome::guess
