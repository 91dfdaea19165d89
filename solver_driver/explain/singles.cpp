#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {

std::vector<Single> singles_in(const Premises& premises, const Notes& notes) {
  std::vector<Single> singles;
  for_each_single(
      premises, notes.marks(), [&](int cell) { return notes.is_placed(cell); },
      [&](int cell, int bit, const Unit* unit) {
        singles.push_back({notes.candidate_at(cell, bit), unit});
      });
  return singles;
}

Absences absences_for(Single single, const Premises& premises) {
  const Notes& anything = premises.anything();
  const int cell = anything.variables().slot_of(single.candidate);
  const Mask bit = anything.bit_of(single.candidate);
  if (single.unit == nullptr) return {{cell, anything.all_digits() & ~bit}};
  return lacking(without(single.unit->cells, {cell}), bit);
}

Finding finding_for(Single single, const Premises& premises) {
  const int cell = premises.anything().variables().slot_of(single.candidate);
  const Digit digit = premises.anything().variables().value_of(single.candidate);
  Finding finding{.technique = "naked single", .single = single.candidate, .looks_at = {cell}};
  if (single.unit == nullptr) {
    finding.tell = [=](Telling& telling) {
      const std::string name = telling.cells({cell});
      return telling.premises().puzzle().layout.stands_for_empty(digit)
                 ? fmt::format("No digit is left for {}, so it stays empty.", name)
                 : fmt::format("The only digit left for {} is {}.", name, digit);
    };
    return finding;
  }
  finding.technique = "hidden single";
  finding.uses = {premises.use_for(single.unit->premise, digit)};
  finding.tell = [=](Telling& telling) {
    return fmt::format("The only place for {} in {} is {}.", digit,
                       telling.name(single.unit->premise), telling.cells({cell}));
  };
  return finding;
}

Find find_single(const Premises& premises, const Notes& notes) {
  const std::vector<Single> singles = singles_in(premises, notes);
  if (singles.empty()) return std::nullopt;
  Finding finding = finding_for(singles.front(), premises);
  finding.forbidden = notes.candidates(finding.looks_at.front());
  std::erase(finding.forbidden, *finding.single);
  return finding;
}

}  // namespace nobodyhome::explain
