#include "solver_driver/explain/notes.hpp"

#include <numeric>

#include "encoder/puzzle/board.hpp"
#include "encoder/puzzle/peers.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::explain {

Notes::Notes(const Puzzle& puzzle, Turn turn) {
  const Layout& layout = puzzle.layout;
  Grid shared{layout, Variables(puzzle), std::move(turn)};
  const Peers peers(layout);
  for (int cell = 0; cell < shared.variables.cells(); ++cell) {
    Slots& own = shared.peers.emplace_back();
    for (const Cell peer : peers.of(layout.cells()[shared.turn.real(cell)]))
      own.push_back(shared.turn.turned(layout.index(peer)));
    std::ranges::sort(own);
  }
  grid_ = std::make_shared<const Grid>(std::move(shared));

  const int slots = variables().slots();
  is_left_.assign(variables().count() + 1, 1);
  is_placed_.resize(slots);
  changes_.resize(slots);
  blank_cells_ = cells();
  for (int slot = 0; slot < slots; ++slot) {
    counts_.push_back(variables().values_of(slot).count());
    marks_.push_back(has_a_mask(slot) ? 2 * bit_at(counts_.back() - 1) - 1 : 1);
    if (variables().is_used(slot)) continue;
    for (const Literal candidate : candidates(slot)) remove(candidate);
  }
}

Literals Notes::candidates(int slot) const {
  Literals left;
  for (int variable = variables().before(slot) + 1; variable <= variables().before(slot + 1);
       ++variable) {
    if (is_left_[variable] != 0) left.push_back(Literal::of_variable(variable));
  }
  return left;
}

std::vector<int> Notes::values(int slot) const {
  std::vector<int> left;
  for (const Literal candidate : candidates(slot)) left.push_back(variables().value_of(candidate));
  return left;
}

std::vector<std::vector<int>> Notes::values() const {
  std::vector<std::vector<int>> all(variables().projected_slots());
  for (int slot = 0; slot < std::ssize(all); ++slot) all[turn().real(slot)] = values(slot);
  return all;
}

bool Notes::has_a_mask(int slot) const {
  return slot < variables().projected_slots() && variables().is_used(slot) &&
         variables().values_of(slot).count() <= std::numeric_limits<Mask>::digits;
}

Mask Notes::bit_of(Literal candidate) const {
  const int slot = variables().slot_of(candidate);
  return has_a_mask(slot) ? bit_at(candidate.variable() - variables().before(slot) - 1) : 0;
}

Literals Notes::candidates_among(const Slots& slots, Mask mask) const {
  Literals found;
  for (const int slot : slots)
    for_each_value(marks_[slot] & mask, [&](int at) { found.push_back(candidate_at(slot, at)); });
  return as_a_set(std::move(found));
}

Literals Notes::lost_in(const Marks& narrower, const Slots& slots) const {
  Literals lost;
  for (const int slot : slots)
    for_each_value(marks_[slot] & ~narrower[slot],
                   [&](int at) { lost.push_back(candidate_at(slot, at)); });
  return as_a_set(std::move(lost));
}

std::vector<Digit> Notes::digits_in(Mask mask) const {
  std::vector<Digit> digits;
  for_each_value(mask, [&](int at) { digits.push_back(digit_at(at)); });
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
  Slots all(variables().slots());
  std::iota(all.begin(), all.end(), 0);
  return open_candidates(all);
}

Solution Notes::grid(const Marks& marks, const Slots& slots) const {
  Solution known = blank_solution(grid_->layout);
  for (const int slot : slots) {
    if (has_a_mask(slot) && size_of(marks[slot]) == 1)
      set_value(known, turn().real(slot),
                variables().values_of(slot).least + least_of(marks[slot]));
  }
  return known;
}

Literal Notes::turned(Literal real) const {
  return variables().holds(turn().turned(variables().slot_of(real)), variables().value_of(real));
}

void Notes::remove(Literal candidate) {
  if (std::exchange(is_left_[candidate.variable()], 0) == 0) return;
  const int slot = variables().slot_of(candidate);
  --counts_[slot];
  changes_[slot] = ++clock_;
  marks_[slot] &= ~bit_of(candidate);
}

void Notes::place(Literal candidate) {
  const int slot = variables().slot_of(candidate);
  for (const Literal other : ruled_out_by(candidate)) remove(other);
  if (std::exchange(is_placed_[slot], 1) == 0 && slot < cells()) --blank_cells_;
}

Literals Notes::ruled_out_by(Literal candidate) const {
  const int slot = variables().slot_of(candidate);
  const int value = variables().value_of(candidate);
  const Range range = variables().values_of(slot);
  Literals others;
  for (int other = range.least; other <= range.most; ++other) {
    if (other != value) others.push_back(variables().holds(slot, other));
  }
  if (slot >= cells() || grid_->layout.stands_for_empty(value)) return others;
  for (const int peer : peers_of(slot)) others.push_back(variables().holds(peer, value));
  return others;
}

int Notes::last_change(std::span<const int> slots) const {
  int last = 0;
  for (const int slot : slots) last = std::max(last, changes_[slot]);
  return last;
}

bool is_placed_outright(const Puzzle& puzzle, const Clue& clue) {
  return clue.rule == &rules::given && !has_second_digits(puzzle);
}

}  // namespace nobodyhome::explain
