#pragma once

#include "encoder/formats/iss/items.hpp"

namespace nobodyhome::iss {

/// What the declarations of a string say, on which its other items rest.
struct Plan {
  Layout layout;
  std::optional<int> region_size{};
  /// Those that apply.
  std::vector<Cells> boxes{};
  std::vector<Cells> pieces{};
  bool has_chaos = false;
  bool has_doppelganger = false;
  std::string ties = "only-unclued";

  [[nodiscard]] int cells_in_a_region() const { return region_size.value_or(layout.longer_side()); }
};

bool is_declaration(std::string_view type);

Plan plan_of(const std::vector<Item>& items);

/// The extra cells of a YinYang, one for each cell of the grid.
ExtraCells shades_of(const Layout& layout);

}  // namespace nobodyhome::iss
