#include "solver_driver/explain/notes.hpp"

#include <numeric>

#include "encoder/puzzle/board.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::explain {

Notes::Notes(const Puzzle& puzzle)
    : layout_(&puzzle.layout),
      peers_(std::make_shared<const Peers>(puzzle.layout)),
      variables_(puzzle),
      is_left_(variables_.count() + 1, 1),
      is_placed_(variables_.slots()),
      counts_(variables_.slots()),
      masks_(cells(), 2 * bit(variables_.digits().most) - 1),
      changes_(variables_.slots()),
      blank_cells_(cells()) {
  for (int slot = 0; slot < variables_.slots(); ++slot)
    counts_[slot] = variables_.values_of(slot).count();
  for (int slot = cells(); slot < variables_.slots(); ++slot) {
    if (variables_.is_used(slot)) continue;
    for (const Literal candidate : candidates(slot)) remove(candidate);
  }
}

Literals Notes::candidates(int slot) const {
  Literals left;
  for (int variable = variables_.before(slot) + 1; variable <= variables_.before(slot + 1);
       ++variable) {
    if (is_left_[variable] != 0) left.push_back(Literal::of_variable(variable));
  }
  return left;
}

std::vector<int> Notes::values(int slot) const {
  std::vector<int> left;
  for (const Literal candidate : candidates(slot)) left.push_back(variables_.value_of(candidate));
  return left;
}

std::vector<std::vector<int>> Notes::values() const {
  std::vector<std::vector<int>> all(variables_.projected_slots());
  for (int slot = 0; slot < std::ssize(all); ++slot) all[slot] = values(slot);
  return all;
}

std::vector<Digit> Notes::digits_in(DigitMask mask) const {
  std::vector<Digit> digits;
  for (; mask != 0; mask &= mask - 1)
    digits.push_back(variables_.digits().least + std::countr_zero(mask));
  return digits;
}

Literals Notes::open_candidates(std::span<const int> slots) const {
  Literals open;
  for (const int slot : slots) {
    if (is_open(slot)) std::ranges::copy(candidates(slot), std::back_inserter(open));
  }
  return open;
}

Literals Notes::open_candidates() const {
  Slots all(variables_.slots());
  std::iota(all.begin(), all.end(), 0);
  return open_candidates(all);
}

Solution Notes::grid() const {
  Solution grid = blank_solution(*layout_);
  for (int slot = 0; slot < variables_.slots(); ++slot) {
    if (is_placed(slot)) set_value(grid, slot, values(slot).front());
  }
  return grid;
}

void Notes::remove(Literal candidate) {
  if (std::exchange(is_left_[candidate.variable()], 0) == 0) return;
  const int slot = variables_.slot_of(candidate);
  --counts_[slot];
  changes_[slot] = ++clock_;
  if (slot < cells()) masks_[slot] &= ~bit(variables_.value_of(candidate));
}

void Notes::place(Literal candidate) {
  const int slot = variables_.slot_of(candidate);
  for (const Literal other : candidates(slot)) {
    if (other != candidate) remove(other);
  }
  if (std::exchange(is_placed_[slot], 1) != 0 || slot >= cells()) return;
  --blank_cells_;
  const Digit digit = variables_.value_of(candidate);
  if (layout_->stands_for_empty(digit)) return;
  for (const Cell peer : peers_->of(layout_->cells()[slot])) remove(variables_.holds(peer, digit));
}

int Notes::last_change(std::span<const int> slots) const {
  int last = 0;
  for (const int slot : slots) last = std::max(last, changes_[slot]);
  return last;
}

Notes notes_at_start(const Puzzle& puzzle) {
  Notes notes(puzzle);
  if (has_second_digits(puzzle)) return notes;
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule != &rules::given) continue;
    notes.place(notes.variables().holds(puzzle.layout.slot(clue.cell()), clue.value()));
  }
  return notes;
}

}  // namespace nobodyhome::explain
