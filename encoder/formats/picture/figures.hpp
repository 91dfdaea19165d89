#pragma once

#include "encoder/formats/picture/figure.hpp"
#include "encoder/puzzle/clue_index.hpp"

namespace nobodyhome {

/// A clue as it is drawn.
struct Portrait {
  const Clue* clue;
  Figures figures;
  /// Whether too many others share its room for it to be seen.
  bool obscured = false;
};

/// Each clue as it would look with no other in its way.
std::vector<Portrait> portraits_of(const Puzzle& puzzle);

/// The number or letter written on a clue; nothing if it is the usual value.
std::string label_of(const Clue& clue, const Layout& layout);

/// An arrow's shaft, with the cell of the bulb that it leaves from in front.
Cells shaft_from_bulb(const Clue& arrow);

Figures figures_of(const Drawing& drawing);

}  // namespace nobodyhome
