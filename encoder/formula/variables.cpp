#include "encoder/formula/variables.hpp"

#include "encoder/puzzle/slots.hpp"

namespace nobodyhome {

Variables::Variables(const Puzzle& puzzle)
    : canvas_(puzzle.layout),
      cells_(static_cast<int>(puzzle.layout.cells().size())),
      digit_slots_(cells_ + 1 + static_cast<int>(puzzle.layout.extra_cells().size())),
      projected_slots_(digit_slots_),
      digits_(puzzle.layout.digits()),
      has_clued_digit_(has_clued_digit(puzzle)) {
  for (const Unknown& unknown : puzzle.layout.unknowns()) {
    if (unknown.site == Unknown::Site::extra_cells) continue;
    for (int i = 0; i < unknown.count; ++i)
      declared_.push_back({unknown.values, count() + unknown.values.count()});
    if (!unknown.is_helper) projected_slots_ = slots();
  }
  if (puzzle.digits_only) projected_slots_ = cells_;
}

int Variables::slot_of(Literal literal) const {
  const int slot = (literal.variable() - 1) / digits_.count();
  if (slot < digit_slots_) return slot;
  return digit_slots_ +
         static_cast<int>(std::ranges::lower_bound(declared_, literal.variable(), {}, &Slot::last) -
                          declared_.begin());
}

bool Variables::can_spell(const Solution& solution) const {
  if (std::ssize(solution.digits) != cells_ ||
      std::ssize(solution.unknowns) != slots() - cells_ - 1)
    return false;
  for (int slot = 0; slot < slots(); ++slot) {
    const int value = value_at(solution, slot);
    if (value != blank && !values_of(slot).contains(value)) return false;
  }
  return true;
}

Literals Variables::facts_of(const Solution& solution) const {
  Literals facts;
  facts.reserve(slots());
  for (int slot = 0; slot < slots(); ++slot) {
    if (const int value = value_at(solution, slot); value != blank)
      facts.push_back(holds(slot, value));
  }
  return facts;
}

Literals Variables::identity_of(const Solution& solution) const {
  Literals facts = facts_of(solution);
  while (!facts.empty() && facts.back().variable() > projected()) facts.pop_back();
  return facts;
}

Literals Variables::blocking_clause(const Solution& solution) const {
  Literals clause = identity_of(solution);
  for (Literal& literal : clause) literal = ~literal;
  return clause;
}

std::optional<Solution> Variables::spelt_by(const Literals& true_variables) const {
  Solution solution{
      canvas_.columns(), std::vector(cells_, blank), {}, std::vector(slots() - cells_ - 1, blank)};
  for (const Literal variable : true_variables) {
    const int slot = slot_of(variable);
    if (value_at(solution, slot) != blank) return std::nullopt;
    set_value(solution, slot, value_of(variable));
  }
  for (int slot = 0; slot < slots(); ++slot) {
    if (slot != cells_ && value_at(solution, slot) == blank) return std::nullopt;
  }
  return solution;
}

Literals Variables::first_literals() const {
  Literals firsts;
  firsts.reserve(slots());
  for (int slot = 0; slot < slots(); ++slot) firsts.push_back(holds(slot, values_of(slot).least));
  return firsts;
}

}  // namespace nobodyhome
