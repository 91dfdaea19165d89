#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {
namespace {

// Whatever the pivot is, one of these cells holds the digit that both pincers have.
Find wing_of(int pivot, const Slots& pincers, const Premises& premises, const Notes& notes) {
  const Mask shared = notes.mask(pincers[0]) & notes.mask(pincers[1]);
  const Digit digit = notes.digit_at(least_of(shared));
  const bool is_xyz = (notes.mask(pivot) & shared) != 0;
  const Slots holders = is_xyz ? united(pincers, {pivot}) : pincers;
  Slots seeing_all = premises.seen_from(holders.front());
  for (const int holder : holders) seeing_all = in_both(seeing_all, premises.seen_from(holder));
  Finding finding{.technique = is_xyz ? "xyz-wing" : "xy-wing",
                  .forbidden = notes.candidates_among(seeing_all, shared),
                  .effort = is_xyz ? 7.5 : 7};
  if (finding.forbidden.empty()) return std::nullopt;

  Absences absences{{pivot, notes.all_digits() & ~notes.mask(pivot)}};
  std::vector<Digit> others;
  for (const int pincer : pincers) {
    others.push_back(notes.digit_at(least_of(notes.mask(pincer) & ~shared)));
    finding.uses.push_back(premises.use_for(premises.apart(pivot, pincer).value(), others.back()));
    absences.emplace_back(pincer, notes.all_digits() & ~notes.mask(pincer));
  }
  for (const int cell : places_for(shared, seeing_all, notes.marks())) {
    for (const int holder : holders)
      finding.uses.push_back(premises.use_for(premises.apart(cell, holder).value(), digit));
  }
  rest_on(finding, std::move(absences));
  finding.tell = [=](Telling& telling) {
    return telling.because(fmt::format(
        "{}. If it is {} then {} is {}, and if it is {} then {} is {}, which puts {} in {}",
        telling.states({pivot}), others[0], telling.cells({pincers[0]}), digit, others[1],
        telling.cells({pincers[1]}), digit, digit, telling.any_of(holders)));
  };
  return finding;
}

}  // namespace

Find find_wing(const Premises& premises, const Notes& notes, int pivot_size) {
  for (int pivot = 0; pivot < notes.cells(); ++pivot) {
    if (notes.count(pivot) != pivot_size) continue;
    Slots pincers;
    for (const int cell : premises.seen_from(pivot)) {
      if (notes.count(cell) == 2) pincers.push_back(cell);
    }
    for (const int a : pincers) {
      for (const int b : pincers) {
        const Mask unshared = notes.mask(a) ^ notes.mask(b);
        if (a >= b || std::popcount(unshared) != 2 ||
            notes.mask(pivot) != (pivot_size == 2 ? unshared : notes.mask(a) | notes.mask(b)))
          continue;
        if (Find found = wing_of(pivot, {a, b}, premises, notes)) return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
