#include "solver_driver/fog/light.hpp"

#include "encoder/rules/catalog.hpp"

namespace nobodyhome::fog {

Light::Light(const Document& document, const Puzzle& puzzle) : document_(&document) {
  const std::optional<Fog> fog = document.fog();
  if (!fog) return;
  dark_.insert(puzzle.layout.cells().begin(), puzzle.layout.cells().end());
  for (const Cell cell : fog->lit) dark_.erase(cell);
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rules::given) givens_.insert(clue.cell());
  }
}

bool Light::are_lit(const Cells& cells) const {
  return std::ranges::all_of(cells, [&](Cell cell) { return is_lit(cell); });
}

Cells Light::type(const Cells& cells) {
  Cells lit;
  const auto light_up = [&](const Cells& some) {
    std::ranges::copy_if(some, std::back_inserter(lit),
                         [&](Cell cell) { return dark_.erase(cell) > 0; });
  };
  const FogLifts lifts = document_->fog_lifts();
  for (const Cell cell : cells) {
    typed_.insert(cell);
    light_up(lifts.lit_by(document_->layout, cell, givens_.contains(cell)));
  }
  for (const Reveal* reveal : document_->all<Reveal>()) {
    if (std::ranges::all_of(reveal->placed, [&](Cell cell) { return typed_.contains(cell); }))
      light_up(reveal->lit);
  }
  return distinct(lit);
}

}  // namespace nobodyhome::fog
