#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::explain {

Slots slots_in(const Addends& addends) {
  Slots slots(addends.size());
  std::ranges::transform(addends, slots.begin(), &Addend::slot);
  return slots;
}

Addends each_once(const Slots& slots) {
  Addends addends;
  addends.reserve(slots.size());
  for (const int slot : slots) addends.push_back({slot});
  return addends;
}

bool only_adds(const Addends& addends) {
  return std::ranges::all_of(addends, [](Addend one) { return one.times == 1; });
}

std::map<std::vector<int>, Slots> Lesson::slots_by_classes() const {
  std::map<std::vector<int>, Slots> found;
  for (std::size_t i = 0; i < addends.size(); ++i) {
    std::vector<int> own;
    own.reserve(patterns.size());
    for (const std::vector<int>& pattern : patterns) own.push_back(pattern[i]);
    found[own].push_back(addends[i].slot);
  }
  return found;
}

bool Finding::stands_on(const Marks& marks) const {
  return (!holds || holds(marks)) &&
         std::ranges::all_of(cites, [&](const Fact& fact) { return fact->stands_on(marks); });
}

Slots Finding::all_it_looks_at() const {
  Slots slots = looks_at;
  for (const Fact& fact : cites) slots = united(std::move(slots), fact->all_it_looks_at());
  return slots;
}

Uses Finding::all_it_uses() const {
  Uses all = uses;
  for (const Fact& fact : cites) all = united(std::move(all), fact->all_it_uses());
  return tidied(std::move(all));
}

Find concluded(Finding finding, const Notes& notes) {
  Marks marks = notes.marks();
  finding.is_fatal = !finding.narrow(marks);
  if (!finding.is_fatal) finding.forbidden = notes.lost_in(marks, finding.looks_at);
  if (!finding.is_fatal && finding.forbidden.empty()) return std::nullopt;
  return finding;
}

void keep_the_easier(Find& best, Find other) {
  if (other && (!best || other->effort < best->effort)) best = std::move(other);
}

Absences lacking(const Slots& slots, Mask values) {
  Absences absences;
  absences.reserve(slots.size());
  for (const int slot : slots) absences.emplace_back(slot, values);
  return absences;
}

void rest_on(Finding& finding, Absences absences) {
  for (const auto& [slot, values] : absences) finding.looks_at.push_back(slot);
  finding.looks_at = as_a_set(std::move(finding.looks_at));
  finding.holds = [absences = std::move(absences)](const Marks& marks) {
    return std::ranges::all_of(absences, [&](const std::pair<int, Mask>& absence) {
      return (marks[absence.first] & absence.second) == 0;
    });
  };
}

void rule_out(Finding& finding, Absences absences) {
  for (const auto& [slot, values] : absences) finding.looks_at.push_back(slot);
  finding.looks_at = as_a_set(std::move(finding.looks_at));
  finding.narrow = [absences = std::move(absences)](Marks& marks) {
    return std::ranges::all_of(absences, [&](const std::pair<int, Mask>& absence) {
      return (marks[absence.first] &= ~absence.second) != 0;
    });
  };
}

Literals left_alone(const Literals& forbidden, const Notes& notes) {
  std::map<int, int> losses;
  for (const Literal one : forbidden) ++losses[notes.variables().slot_of(one)];
  Literals alone;
  for (const auto& [slot, lost] : losses) {
    if (lost + 1 == notes.count(slot))
      std::ranges::set_difference(notes.candidates(slot), forbidden, std::back_inserter(alone));
  }
  return alone;
}

Literals placed_by(const Finding& finding, const Notes& notes) {
  return finding.single ? Literals{*finding.single} : left_alone(finding.forbidden, notes);
}

void apply(const Finding& finding, Notes& notes) {
  const Literals placed = placed_by(finding, notes);
  for (const Literal one : finding.forbidden) notes.remove(one);
  for (const Literal one : placed) notes.place(one);
}

}  // namespace nobodyhome::explain
