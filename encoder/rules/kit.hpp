#pragma once

// All that the file of a rule needs.

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/scope.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {

inline std::string_view lacks_a_square(const Layout& layout) {
  return layout.is_square() ? "" : "a square grid";
}
inline std::string_view lacks_regions(const Layout& layout) {
  return layout.is_raw() && layout.regions().empty() ? "regions" : "";
}
inline bool never_listed(const Puzzle& /*puzzle*/) { return false; }

}  // namespace nobodyhome
