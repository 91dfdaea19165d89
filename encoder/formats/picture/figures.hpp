#pragma once

#include <string>
#include <vector>

#include "encoder/rules/clue_index.hpp"

namespace nobodyhome {

inline constexpr const char* white = "#FFFFFF";
inline constexpr const char* black = "#000000";

/// In the order of drawing.
enum class FigureKind {
  shade,
  line,
  arrow,
  pill,
  cage,
  inward_chevrons,  ///< In the first cell, on its edges with the others.
  outward_chevrons,
  small_arrow,  ///< From the first cell towards the second.
  circle,
  square,
  text,
};

/// One part of a clue's usual look. Pictures and the drawings in links are both made of these.
/// Sizes are in cells. A figure that is not a path or an area stands at the middle of its cells.
struct Figure {
  FigureKind kind;
  Cells cells;
  double size = 1;
  std::string fill{};
  std::string outline{};
  std::string text{};
  std::string ink = black;
  int angle = 0;
  /// Of a circle or square that is not as high as it is wide.
  double aspect = 1;
};
using Figures = std::vector<Figure>;

Figures figures_of(const Layout& layout, const ClueIndex& clues, const Clue& clue);

/// The number or letter written on a clue; nothing if it is the usual value.
std::string label_of(const Clue& clue, int size);

/// An arrow's shaft, with the cell of the bulb that it leaves from in front.
Cells shaft_from_bulb(const Clue& arrow);

}  // namespace nobodyhome
