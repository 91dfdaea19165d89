#include "encoder/puzzle/scope.hpp"

#include "encoder/base/refuse.hpp"

namespace nobodyhome {

Scope::Scope(const Puzzle& puzzle, Model& model)
    : layout_(puzzle.layout),
      clues_(puzzle),
      model_(model),
      first_clue_(puzzle.clues.data()),
      knows_houses_(!layout_.has_empty_cells()) {
  for (std::size_t i = 0; i <= layout_.cells().size(); ++i) model.add_variable(layout_.digits());
  for (const Unknown& unknown : layout_.unknowns()) {
    for (int i = 0; i < unknown.count; ++i) model.add_variable(unknown.values);
  }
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
  values_[first_digit(cell).id] = value;
}

Var Scope::digit(Cell cell) const {
  if (layout_.has_empty_cells())
    refuse(Code::meaningless_rule,
           "this reads the digit of each cell, so it cannot stand where cells may stay empty");
  return digit_or_empty(cell);
}

Var Scope::digit_or_empty(Cell cell) const {
  if (!seconds_.empty())
    refuse(Code::meaningless_rule,
           "this reads the one digit of a cell, so it cannot stand where cells may have two");
  return first_digit(cell);
}

Truth Scope::holds(Cell cell, Digit digit) {
  const Truth first = is(first_digit(cell), digit);
  if (seconds_.empty() || cell.is_extra()) return first;
  return model_.any_of({first, is(seconds_[layout_.index(cell)], digit)});
}

void Scope::require_no_repeats(const Cells& cells) {
  Vars held(cells.size());
  std::ranges::transform(cells, held.begin(), [&](Cell cell) { return first_digit(cell); });
  if (seconds_.empty() && !layout_.has_empty_cells()) return require(AllDifferent{std::move(held)});
  model_.instance([&] {
    if (!layout_.has_empty_cells()) require(AllDifferent{held});
    for (const Cell cell : cells) {
      if (!cell.is_extra() && !seconds_.empty()) held.push_back(seconds_[layout_.index(cell)]);
    }
    for (Digit digit = layout_.written_digits().least; digit <= layout_.digits().most; ++digit)
      require(Count{each_is(held, digit), at_most(1)});
  });
}

const Peers& Scope::peers() {
  if (!peers_) peers_.emplace(layout_);
  return *peers_;
}

Truth Scope::share_a_region(Cell a, Cell b) {
  if (a == b) return surely;
  const auto [entry, is_new] = shared_regions_.try_emplace(std::minmax(a, b));
  if (is_new)
    entry->second =
        model_.truth_of(equal(first_digit(layout_.label_of(a)), first_digit(layout_.label_of(b))));
  return entry->second;
}

Var Scope::place_in_region(Cell cell) {
  const auto [entry, is_new] = places_.try_emplace(cell);
  if (!is_new) return entry->second;
  Truths so_far;
  for (const Cell other : std::span(layout_.cells()).first(layout_.index(cell) + 1))
    so_far.push_back(share_a_region(other, cell));
  const int most = static_cast<int>(so_far.size());
  const Var count = model_.define(SumOf{ones_for(model_, so_far)}, {1, most});
  // No region is larger than this, so the bound changes nothing in a solution.
  const int size = layout_.digits().count();
  return entry->second = mapped(model_, count, {1, size},
                                [size](int place) { return std::clamp(place, 1, size); });
}

}  // namespace nobodyhome
