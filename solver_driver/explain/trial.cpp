#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

bool forbid_all(Premises& premises, const Uses& uses, const Literals& forbidden, const Notes& notes,
                int patience) {
  const Slots slots = premises.slots_of(uses);
  const auto is_spoken_of = [&](Literal one) {
    return is_among(notes.variables().slot_of(one), slots);
  };
  return std::ranges::all_of(forbidden, is_spoken_of) &&
         Trial(premises, uses, notes).forbids_all({}, forbidden, patience);
}

}  // namespace

Trial::Trial(Premises& premises, const Uses& uses, const Notes& notes)
    : Trial(premises, premises.constraints_of(uses), premises.slots_of(uses), notes) {}

Trial::Trial(Premises& premises, std::vector<Constraint> constraints, Slots slots,
             const Notes& notes)
    : formula_(premises.formula_for(std::move(constraints), slots, notes)),
      slots_(std::move(slots)),
      cancellation_(premises.cancellation()),
      solver_(formula_, cancellation_) {}

void Trial::keep_filling() {
  const Variables& variables = formula_.variables;
  const Literals& all = solver_.true_variables(variables.projected());
  filling_.clear();
  // Each slot that is in use has just one.
  const int unused = variables.is_used(variables.cells()) ? 0 : 1;
  for (const int slot : slots_) {
    if (slot < variables.projected_slots())
      filling_.push_back(all[slot - (slot > variables.cells() ? unused : 0)]);
  }
}

Outcome Trial::allows(Clause cube, int patience, Clause preferred) {
  constexpr int most_without_cadical = 1000;
  solver_.restrict_to(cube);
  const Outcome outcome = solver_.next(
      {std::min(patience, most_without_cadical), patience > most_without_cadical ? patience : 0},
      preferred);
  if (outcome == Outcome::unknown) cancellation_.throw_if_stopped();
  if (outcome == Outcome::satisfiable) keep_filling();
  return outcome;
}

bool Trial::forbids_all(Literals cube, const Literals& candidates, int patience) {
  if (candidates.empty()) return refutes(cube, patience);
  cube.push_back(always);
  return std::ranges::all_of(candidates, [&](Literal one) {
    cube.back() = one;
    return refutes(cube, patience);
  });
}

Literals Trial::forbidden_among(Literals doubtful, Literals cube,
                                const std::function<void()>& on_filling) {
  // Where the premises are too hard for one candidate, they mostly are for the others.
  constexpr int most_failures = 2;
  Literals forbidden;
  cube.push_back(always);
  for (int failures = 0; !doubtful.empty() && failures < most_failures;) {
    cube.back() = doubtful.back();
    doubtful.pop_back();
    const Outcome outcome = allows(cube, glance, doubtful);
    if (outcome == Outcome::unsatisfiable) forbidden.push_back(cube.back());
    if (outcome == Outcome::unknown) ++failures;
    if (outcome != Outcome::satisfiable) continue;
    std::erase_if(doubtful, [&](Literal one) { return std::ranges::binary_search(filling_, one); });
    if (on_filling) on_filling();
  }
  std::ranges::sort(forbidden);
  return forbidden;
}

bool Trial::for_each_filling(Clause cube, std::size_t most,
                             const std::function<void()>& on_filling) {
  solver_.restrict_to(cube);
  for (std::size_t found = 0; found <= most; ++found) {
    const Outcome outcome = solver_.next({glance});
    if (outcome == Outcome::unsatisfiable) return true;
    if (outcome == Outcome::unknown) break;
    keep_filling();
    on_filling();
  }
  cancellation_.throw_if_stopped();
  return false;
}

Literals cube_for(const Marks& marks, const Slots& slots, const Notes& wider) {
  Literals cube = wider.lost_in(marks, slots);
  for (Literal& one : cube) one = ~one;
  return cube;
}

Uses without_spare(Premises& premises, Uses uses, const Literals& forbidden, const Notes& notes) {
  // A long list is mostly spare, so what is dropped at once doubles with each success.
  std::size_t stride = 1;
  for (std::size_t untried = uses.size(); untried > 0 && uses.size() > 1;) {
    stride = std::min(stride, untried);
    Uses rest = uses;
    const auto end = rest.begin() + static_cast<std::ptrdiff_t>(untried);
    rest.erase(end - static_cast<std::ptrdiff_t>(stride), end);
    if (forbid_all(premises, rest, forbidden, notes,
                   stride == 1 ? Trial::scrutiny : Trial::glance)) {
      uses = std::move(rest);
      untried -= stride;
      stride *= 2;
    } else if (std::exchange(stride, 1) == 1) {
      --untried;
    }
  }
  return uses;
}

void narrow_houses(Premises& premises, Uses& uses, const Literals& forbidden, const Notes& notes) {
  for (Use& use : uses) {
    if (!premises.is_house(use.premise) || use.digit) continue;
    Mask open = 0;
    for (const int slot : premises[use.premise].slots)
      open |= slot < notes.cells() && !notes.is_placed(slot) ? notes.mask(slot) : 0;
    for (const Digit digit : notes.digits_in(open)) {
      use.digit = digit;
      if (forbid_all(premises, uses, forbidden, notes, Trial::glance)) break;
      use.digit.reset();
    }
  }
}

}  // namespace nobodyhome::explain
