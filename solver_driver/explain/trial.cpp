#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

bool forbid_all(Premises& premises, const Uses& uses, const Literals& forbidden, const Notes& notes,
                const Cancellation& cancellation, int patience) {
  const Slots slots = premises.slots_of(uses);
  const auto is_spoken_of = [&](Literal one) {
    return std::ranges::binary_search(slots, notes.variables().slot_of(one));
  };
  if (!std::ranges::all_of(forbidden, is_spoken_of)) return false;
  Trial trial(premises, uses, notes, cancellation);
  return std::ranges::all_of(forbidden, [&](Literal one) { return trial.forbids(one, patience); });
}

}  // namespace

Trial::Trial(Premises& premises, const Uses& uses, const Notes& notes,
             const Cancellation& cancellation)
    : formula_(premises.formula_for(uses, notes)),
      slots_(premises.slots_of(uses)),
      cancellation_(cancellation),
      solver_(formula_, cancellation) {}

void Trial::keep_filling() {
  filling_.clear();
  std::ranges::copy_if(solver_.true_variables(formula_.variables.projected()),
                       std::back_inserter(filling_), [&](Literal one) {
                         return std::ranges::binary_search(slots_, formula_.variables.slot_of(one));
                       });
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

Literals Trial::forbidden_among(Literals doubtful, int patience, std::vector<Literals>* fillings) {
  // Where the premises are too hard for one candidate, they mostly are for the others.
  constexpr int most_failures = 2;
  Literals forbidden;
  for (int failures = 0; !doubtful.empty() && failures < most_failures;) {
    const Literal candidate = doubtful.back();
    doubtful.pop_back();
    const Outcome outcome = allows({&candidate, 1}, patience, doubtful);
    if (outcome == Outcome::unsatisfiable) forbidden.push_back(candidate);
    if (outcome == Outcome::unknown) ++failures;
    if (outcome != Outcome::satisfiable) continue;
    std::erase_if(doubtful, [&](Literal one) { return std::ranges::binary_search(filling_, one); });
    if (fillings != nullptr) fillings->push_back(filling_);
  }
  std::ranges::sort(forbidden);
  return forbidden;
}

std::optional<std::vector<Literals>> Trial::all_fillings(std::size_t most) {
  std::vector<Literals> fillings;
  solver_.restrict_to({});
  while (fillings.size() <= most) {
    const Outcome outcome = solver_.next({glance});
    if (outcome == Outcome::unsatisfiable) return fillings;
    if (outcome == Outcome::unknown) break;
    keep_filling();
    fillings.push_back(filling_);
  }
  return std::nullopt;
}

std::optional<Uses> without_spare(Premises& premises, Uses uses, const Literals& forbidden,
                                  const Notes& notes, const Cancellation& cancellation,
                                  std::size_t most) {
  // A long list is mostly spare, so what is dropped at once doubles with each success.
  std::size_t stride = 1;
  for (std::size_t untried = uses.size(); untried > 0 && uses.size() > 1;) {
    stride = std::min(stride, untried);
    Uses rest = uses;
    const auto end = rest.begin() + static_cast<std::ptrdiff_t>(untried);
    rest.erase(end - static_cast<std::ptrdiff_t>(stride), end);
    if (forbid_all(premises, rest, forbidden, notes, cancellation,
                   stride == 1 ? Trial::scrutiny : Trial::glance)) {
      uses = std::move(rest);
      untried -= stride;
      stride *= 2;
    } else if (std::exchange(stride, 1) == 1 && uses.size() - --untried > most) {
      return std::nullopt;
    }
  }
  return uses;
}

void narrow_houses(Premises& premises, Uses& uses, const Literals& forbidden, const Notes& notes,
                   const Cancellation& cancellation) {
  for (Use& use : uses) {
    if (!premises.is_house(use.premise) || use.digit) continue;
    DigitMask open = 0;
    for (const int slot : premises[use.premise].slots)
      open |= slot < notes.cells() && !notes.is_placed(slot) ? notes.mask(slot) : 0;
    for (const Digit digit : notes.digits_in(open)) {
      use.digit = digit;
      if (forbid_all(premises, uses, forbidden, notes, cancellation, Trial::glance)) break;
      use.digit.reset();
    }
  }
}

}  // namespace nobodyhome::explain
