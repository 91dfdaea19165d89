#pragma once

#include "encoder/puzzle/puzzle.hpp"

namespace nobodyhome {

/// A line that ends on its first cell is an open path that has that cell twice. This gives a
/// warning, with the way to write the loop, unless the two are known to mean the same.
std::optional<std::string> doubt_about_closed_line(const Layout& layout, const Clue& clue);

}  // namespace nobodyhome
