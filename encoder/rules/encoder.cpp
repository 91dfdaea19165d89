#include "encoder/rules/encoder.hpp"

namespace nobodyhome {

Encoder::Encoder(const Puzzle& puzzle, Cnf& cnf, const Literals& switches)
    : layout_(puzzle.layout),
      clues_(puzzle),
      variables_(puzzle.size()),
      cnf_(cnf),
      switches_(switches),
      first_clue_(puzzle.clues.data()) {}

Literals Encoder::choices(Cell cell) const {
  Literals literals(size(), never);
  for (Digit digit = 1; digit <= size(); ++digit) literals[digit - 1] = holds(cell, digit);
  return literals;
}

Literals Encoder::places(const Cells& cells, Digit digit) const {
  Literals literals;
  literals.reserve(cells.size());
  for (const Cell cell : cells) literals.push_back(holds(cell, digit));
  return literals;
}

const Integer& Encoder::number(Cell cell) {
  const auto found = numbers_.find(cell);
  if (found != numbers_.end()) return found->second;
  return numbers_.emplace(cell, Integer::of_choices(cnf_, 1, choices(cell))).first->second;
}

Integers Encoder::numbers(const Cells& cells) {
  cnf_.charge(cells.size() * size());
  Integers terms;
  terms.reserve(cells.size());
  for (const Cell cell : cells) terms.push_back(number(cell));
  return terms;
}

const Literals& Encoder::digits_in(const Cells& cells) {
  const auto [entry, is_new] = digits_in_.try_emplace(distinct(cells));
  auto& [group, used] = *entry;
  if (!is_new) return used;
  for (Digit digit = 1; digit <= size(); ++digit) used.push_back(cnf_.any_of(places(group, digit)));
  if (group.size() > 1) tie_to_houses(group, used);
  return used;
}

// Implied by sudoku: a digit in the group is in no cell that sees all of the group, and a digit not
// in the group is elsewhere in any house that holds the group.
void Encoder::tie_to_houses(const Cells& group, const Literals& used) {
  cnf_.charge(layout_.cells().size());
  for (const Cell peer : layout_.cells()) {
    if (!layout_.sees_all(peer, group)) continue;
    for (Digit digit = 1; digit <= size(); ++digit)
      cnf_.define({~used[digit - 1], ~holds(peer, digit)});
  }
  for (const Cells& house : layout_.houses()) {
    if (!std::ranges::includes(house, group)) continue;
    Cells rest;
    std::ranges::set_difference(house, group, std::back_inserter(rest));
    for (Digit digit = 1; digit <= size(); ++digit) {
      Literals clause = places(rest, digit);
      clause.push_back(used[digit - 1]);
      cnf_.define(clause);
    }
  }
}

}  // namespace nobodyhome
