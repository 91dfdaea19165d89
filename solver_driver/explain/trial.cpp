#include "solver_driver/explain/trial.hpp"

#include "solver_driver/queries/explorer.hpp"

namespace nobodyhome::explain {
namespace {

bool forbid_all(Premises& premises, const Uses& uses, const Literals& forbidden, const Notes& notes,
                const Watch& watch, int patience) {
  const Slots slots = premises.slots_of(uses);
  const auto is_spoken_of = [&](Literal one) {
    return std::ranges::binary_search(slots, notes.variables().slot_of(one));
  };
  if (!std::ranges::all_of(forbidden, is_spoken_of)) return false;
  Trial trial(premises, uses, notes, watch);
  return std::ranges::all_of(forbidden, [&](Literal one) { return trial.forbids(one, patience); });
}

}  // namespace

Trial::Trial(Premises& premises, const Uses& uses, const Notes& notes, const Watch& watch)
    : formula_(premises.formula_for(uses, notes)),
      slots_(premises.slots_of(uses)),
      watch_(watch),
      enumerator_(formula_.cnf, projection_of(formula_.variables), watch) {}

void Trial::keep_filling(const Literals& true_variables) {
  filling_.clear();
  std::ranges::copy_if(true_variables, std::back_inserter(filling_), [&](Literal one) {
    return std::ranges::binary_search(slots_, formula_.variables.slot_of(one));
  });
}

Outcome Trial::allows(Clause cube, int patience, Clause wishes) {
  constexpr int most_without_cadical = 1000;
  enumerator_.restrict_to(cube);
  const Enumerator::Step step = enumerator_.next(std::min(patience, most_without_cadical), wishes);
  if (step == Enumerator::Step::exhausted) return Outcome::unsatisfiable;
  SatAnswer answer;
  if (step == Enumerator::Step::model) {
    answer.outcome = Outcome::satisfiable;
    enumerator_.true_variables(formula_.variables.projected(), answer.true_variables);
  } else if (patience > most_without_cadical) {
    if (!solver_)
      solver_ = std::make_unique<Solver>(formula_.cnf, formula_.variables.projected(), watch_);
    answer = solver_->solve(cube, patience);
  }
  if (answer.outcome == Outcome::unknown) watch_.throw_if_stopped();
  keep_filling(answer.true_variables);
  return answer.outcome;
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
  Literals true_variables;
  enumerator_.restrict_to({});
  while (fillings.size() <= most) {
    const Enumerator::Step step = enumerator_.next(glance);
    if (step == Enumerator::Step::exhausted) return fillings;
    if (step != Enumerator::Step::model) break;
    enumerator_.true_variables(formula_.variables.projected(), true_variables);
    keep_filling(true_variables);
    fillings.push_back(filling_);
  }
  return std::nullopt;
}

std::optional<Uses> without_spare(Premises& premises, Uses uses, const Literals& forbidden,
                                  const Notes& notes, const Watch& watch, std::size_t most) {
  // A long list is mostly spare, so what is dropped at once doubles with each success.
  std::size_t stride = 1;
  for (std::size_t untried = uses.size(); untried > 0 && uses.size() > 1;) {
    stride = std::min(stride, untried);
    Uses rest = uses;
    const auto end = rest.begin() + static_cast<std::ptrdiff_t>(untried);
    rest.erase(end - static_cast<std::ptrdiff_t>(stride), end);
    if (forbid_all(premises, rest, forbidden, notes, watch,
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
                   const Watch& watch) {
  for (Use& use : uses) {
    if (!premises.is_house(use.premise) || use.digit) continue;
    DigitMask open = 0;
    for (const int slot : premises[use.premise].slots)
      open |= slot < notes.cells() && !notes.is_placed(slot) ? notes.mask(slot) : 0;
    for (const Digit digit : notes.digits_in(open)) {
      use.digit = digit;
      if (forbid_all(premises, uses, forbidden, notes, watch, Trial::glance)) break;
      use.digit.reset();
    }
  }
}

}  // namespace nobodyhome::explain
