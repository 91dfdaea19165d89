#pragma once

#include "encoder/formats/read.hpp"

// Edits that give a text another grid. They keep its comments, its words and the order of its
// lines. What no longer fits is switched off, with a warning. All of this throws InputError.

namespace nobodyhome {

/// What is not set stays as it is, but that another size has the usual digits, and the usual
/// boxes if it has any.
struct Relayout {
  std::optional<GridSize> size{};
  std::optional<Range> digits{};
  std::optional<Cells> holes{};
  std::optional<std::vector<Block>> subgrids{};
};

Reading relaid(const Reading& before, const Relayout& wanted);

/// `way` is as for `Motion::called`. A rule that goes by direction, as an indexer does, keeps its
/// words and so changes its meaning.
Reading turned(const Reading& before, std::string_view way);

}  // namespace nobodyhome
