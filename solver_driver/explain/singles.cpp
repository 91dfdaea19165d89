#include <fmt/format.h>

#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::explain {

std::vector<Single> singles_in(const Premises& premises, const Notes& notes) {
  std::vector<Single> singles;
  for (int cell = 0; cell < notes.cells(); ++cell) {
    if (!notes.is_placed(cell) && notes.count(cell) == 1)
      singles.push_back({notes.candidates(cell).front(), nullptr});
  }
  for (const Unit& unit : premises.units()) {
    if (!unit.is_full) continue;
    DigitMask once = 0;
    DigitMask twice = 0;
    for (const int cell : unit.cells) {
      twice |= once & notes.mask(cell);
      once |= notes.mask(cell);
    }
    for (const int cell : unit.cells) {
      if (notes.is_placed(cell)) continue;
      for (const Digit digit : notes.digits_in(notes.mask(cell) & ~twice))
        singles.push_back({notes.variables().holds(cell, digit), &unit});
    }
  }
  return singles;
}

Find find_single(const Premises& premises, const Notes& notes) {
  const std::vector<Single> singles = singles_in(premises, notes);
  if (singles.empty()) return std::nullopt;
  const auto [candidate, unit] = singles.front();
  const int cell = notes.variables().slot_of(candidate);
  const Digit digit = notes.variables().value_of(candidate);
  Finding finding{.forbidden = notes.candidates(cell), .single = candidate};
  std::erase(finding.forbidden, candidate);
  const std::string name = slot_name(premises.puzzle().layout, cell);
  if (unit == nullptr) {
    finding.technique = "naked single";
    finding.reason = premises.puzzle().layout.stands_for_empty(digit)
                         ? fmt::format("no digit is left for {}, so it stays empty", name)
                         : fmt::format("the only digit left for {} is {}", name, digit);
  } else {
    finding.uses = {premises.use_for(unit->premise, digit)};
    finding.technique = "hidden single";
    finding.reason = fmt::format("the only place for {} in {} is {}", digit,
                                 premise_name(premises, unit->premise), name);
  }
  return finding;
}

}  // namespace nobodyhome::explain
