#pragma once

#include "encoder/document/restyles.hpp"
#include "encoder/formats/picture/figure.hpp"
#include "encoder/puzzle/clue_index.hpp"

namespace nobodyhome {

/// A clue as it is drawn.
struct Portrait {
  const Clue* clue;
  /// What the setter has changed of its kind's look.
  Styling restyle{};
  /// These two are as that leaves them.
  Look::Style style = Look::Style::none;
  std::string colour{};
  Figures figures{};
  /// Whether too many others share its room for it to be seen.
  bool obscured = false;
  /// Whether it is a given that says that its cell stays empty.
  bool is_an_empty_cell = false;

  /// Whether a player's program can show it as one of its own givens.
  [[nodiscard]] bool is_a_plain_given() const {
    return style == Look::Style::digit && !restyle.is_hidden && !restyle.label &&
           !has_extra_cells(*clue) && !is_an_empty_cell;
  }
  [[nodiscard]] bool is_restyled() const { return restyle != Styling(); }
};
using Portraits = std::vector<Portrait>;

/// Each clue as it would look with no other in its way.
Portraits portraits_of(const Puzzle& puzzle, const Restyles& restyles = {});

/// Gives the figures of one clue or unknown the fill, outline, width and size that are asked for.
/// What is white gets a dark outline, so that it shows.
void apply_styling(const Styling& styling, Figures& figures);

/// The number or letter written on a clue; nothing if it is the usual value.
std::string label_of(const Clue& clue, const Layout& layout);

/// An arrow's shaft, with the cell of the bulb that it leaves from in front.
Cells shaft_from_bulb(const Clue& arrow);

}  // namespace nobodyhome
