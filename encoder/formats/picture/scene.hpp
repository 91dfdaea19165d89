#pragma once

#include "encoder/document/document.hpp"
#include "encoder/formats/picture/figures.hpp"

// From figures to drawings, which are all that a picture or a link has to know.

namespace nobodyhome {

Drawings drawings_of(const Figure& figure, const Layout& layout);

/// The portrait as one drawing, if it is a cage with at most its label in the usual corner.
std::optional<Drawing> as_one_cage(const Portrait& portrait);

/// The clues, any further figures and the setter's own drawings, each with one place, from the
/// bottom up. Within a layer the order is SudokuPad's: arrows, lines, shapes, cages.
Drawings scene_of(const Layout& layout, const Portraits& portraits,
                  const std::vector<const Drawing*>& own = {}, Figures further = {});
void sort_from_the_bottom(Drawings& drawings);

}  // namespace nobodyhome
