#include "encoder/rules/scope.hpp"

namespace nobodyhome {

Scope::Scope(const Puzzle& puzzle, Model& model)
    : layout_(puzzle.layout), clues_(puzzle), model_(model), first_clue_(puzzle.clues.data()) {
  for (std::size_t i = 0; i <= layout_.cells().size() + layout_.extra_cells().size(); ++i)
    model.add_variable(layout_.digits());
  switches_.reserve(puzzle.clues.size());
  for (const Clue& clue : puzzle.clues) switches_.push_back(clue.muted ? !surely : surely);
}

Vars Scope::digits(const Cells& cells) const {
  Vars vars(cells.size());
  std::ranges::transform(cells, vars.begin(), [&](Cell cell) { return digit(cell); });
  return vars;
}

Vars Scope::values(const Cells& cells) const {
  Vars vars(cells.size());
  std::ranges::transform(cells, vars.begin(), [&](Cell cell) { return value(cell); });
  return vars;
}

void Scope::set_value(Cell cell, Var value) {
  while (values_.size() <= layout_.cells().size() + layout_.extra_cells().size())
    values_.push_back({static_cast<int>(values_.size())});
  values_[digit(cell).id] = value;
}

}  // namespace nobodyhome
