#include <fmt/format.h>

#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::explain {
namespace {

std::optional<int> shared_house(const Premises& premises, int a, int b) {
  for (const int premise : premises.about(a)) {
    if (a != b && premises.is_house(premise) &&
        std::ranges::binary_search(premises.about(b), premise))
      return premise;
  }
  return std::nullopt;
}

// Whatever the pivot is, one of these cells holds the digit that both pincers have.
Find wing_of(int pivot, const Slots& pincers, const Premises& premises, const Notes& notes) {
  const Layout& layout = premises.puzzle().layout;
  const DigitMask shared = notes.mask(pincers[0]) & notes.mask(pincers[1]);
  const Digit digit = notes.digits_in(shared).front();
  const bool is_xyz = (notes.mask(pivot) & shared) != 0;
  Slots holders = pincers;
  if (is_xyz) holders.push_back(pivot);

  std::set<Use> uses;
  std::string cases;
  for (const int pincer : pincers) {
    const Digit other = notes.digits_in(notes.mask(pincer) & ~shared).front();
    uses.insert({shared_house(premises, pivot, pincer).value(), other});
    cases += fmt::format("if {} is {} then {} is {}, ", slot_name(layout, pivot), other,
                         slot_name(layout, pincer), digit);
  }
  Finding finding{.technique = is_xyz ? "xyz-wing" : "xy-wing",
                  .effort = is_xyz ? 7.5 : 7,
                  .names_its_uses = false};
  for (int cell = 0; cell < notes.cells(); ++cell) {
    const auto sees = [&](int holder) { return shared_house(premises, cell, holder).has_value(); };
    if ((notes.mask(cell) & shared) == 0 || !std::ranges::all_of(holders, sees)) continue;
    finding.forbidden.push_back(notes.variables().holds(cell, digit));
    for (const int holder : holders)
      uses.insert({shared_house(premises, cell, holder).value(), digit});
  }
  if (finding.forbidden.empty()) return std::nullopt;
  finding.uses.assign(uses.begin(), uses.end());
  finding.reason = fmt::format("{} is {}; {}which puts {} in {}", slot_name(layout, pivot),
                               values_listed(notes.values(pivot), "or"), cases, digit,
                               slot_names(layout, holders, "or"));
  return finding;
}

}  // namespace

Find find_wing(const Premises& premises, const Notes& notes, int pivot_size) {
  // Two cells of one house may both be empty.
  if (premises.puzzle().layout.has_empty_cells()) return std::nullopt;
  for (int pivot = 0; pivot < notes.cells(); ++pivot) {
    if (notes.count(pivot) != pivot_size) continue;
    Slots pincers;
    for (int cell = 0; cell < notes.cells(); ++cell) {
      if (notes.count(cell) == 2 && shared_house(premises, pivot, cell)) pincers.push_back(cell);
    }
    for (const int a : pincers) {
      for (const int b : pincers) {
        const DigitMask unshared = notes.mask(a) ^ notes.mask(b);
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
