#include "solver_driver/explain/deduction.hpp"

#include <numeric>

#include "encoder/rules/catalog.hpp"
#include "solver_driver/explain/telling.hpp"
#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

Entry entry_of(Literal candidate, const Notes& notes, const Layout& layout) {
  Site site = site_of(layout, notes.turn().real(notes.variables().slot_of(candidate)));
  const int value = notes.variables().value_of(candidate) + site.shift;
  return {std::move(site), value};
}

Literals by_real_slots(Literals literals, const Notes& notes) {
  std::ranges::stable_sort(
      literals, {}, [&](Literal one) { return notes.turn().real(notes.variables().slot_of(one)); });
  return literals;
}

Learnt learnt_of(const Lesson& lesson, const Notes& notes, const Layout& layout) {
  const auto real = [&](std::size_t place) {
    return notes.turn().real(lesson.addends[place].slot);
  };
  std::vector<std::size_t> order(lesson.addends.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, real);
  Learnt learnt{.sort = lesson.sort, .number = lesson.range.least};
  for (const std::size_t place : order)
    learnt.sites.emplace_back(site_of(layout, real(place)), lesson.addends[place].times);
  if (lesson.sort == Lesson::Sort::one_of) learnt.number += learnt.sites.front().first.shift;
  for (const Mask digits : lesson.classes) learnt.classes.push_back(notes.digits_in(digits));
  for (const std::vector<int>& pattern : lesson.patterns) {
    learnt.patterns.emplace_back();
    for (const std::size_t place : order) learnt.patterns.back().push_back(pattern[place]);
  }
  return learnt;
}

// Houses go before clues do, since a clue is what the words are about.
void drop_spare_uses(Finding& finding, Premises& premises, const Notes& notes) {
  constexpr std::size_t most_uses_narrowed = 6;
  finding.uses = tidied(std::move(finding.uses));
  if (finding.single || finding.has_no_spare || !finding.cites.empty() ||
      (finding.forbidden.empty() && !finding.is_fatal))
    return;
  std::stable_partition(finding.uses.begin(), finding.uses.end(),
                        [&](const Use& use) { return !premises.is_house(use.premise); });
  finding.uses = without_spare(premises, std::move(finding.uses), finding.forbidden, notes);
  if (finding.uses.size() <= most_uses_narrowed)
    narrow_houses(premises, finding.uses, finding.forbidden, notes);
}

// The clue after which a step is called may have turned out to be spare.
std::string technique_after(const Finding& finding, const Uses& before, const Premises& premises) {
  const auto technique_of = [&](const Use& use) {
    const Clue* clue = premises[use.premise].clue;
    return clue == nullptr ? "" : technique_for(*clue->rule);
  };
  const auto has_its_clue = [&](const Uses& uses) {
    return std::ranges::count(uses, finding.technique, technique_of) > 0;
  };
  if (finding.uses.empty() || !has_its_clue(before) || has_its_clue(finding.uses))
    return finding.technique;
  const std::string other = technique_of(finding.uses.front());
  return other.empty() ? "subset" : other;
}

std::string where_to_look(const Finding& finding, const Telling& telling) {
  constexpr std::size_t most_named = 4;
  const Uses uses = finding.all_it_uses();
  if (!uses.empty() && uses.size() <= most_named) return telling.names(uses);
  const Slots losers = finding.single ? finding.looks_at : telling.losers();
  if (losers.empty())
    return telling.cells(finding.lessons.empty() ? finding.looks_at
                                                 : slots_in(finding.lessons.front().addends));
  const Layout& layout = telling.premises().puzzle().layout;
  const int slot = telling.notes().turn().real(losers.front());
  const Cells cells = site_of(layout, slot).cells;
  return cells.empty() ? slot_name(layout, slot) : cells_listed(cells);
}

}  // namespace

const Narrator::Told* Narrator::find(const Finding& fact) const {
  const auto found = std::ranges::find(told_, fact.lessons, &Told::lessons);
  return found == told_.end() ? nullptr : &*found;
}

void Narrator::add_grounds(const Finding& finding, const Premises& premises,
                           Deduction& step) const {
  const std::vector<Clue>& stated = premises.puzzle().clues;
  for (const Use& use : finding.uses) {
    const Premise& premise = premises[use.premise];
    const Cells cells = real_cells(premises, premise.slots);
    step.cells.insert(step.cells.end(), cells.begin(), cells.end());
    Ground ground{.digit = use.digit};
    if (premise.house != nullptr) {
      ground.house =
          &puzzle_.layout.houses()[premise.house - premises.puzzle().layout.houses().data()];
    } else {
      const auto own =
          std::ranges::find_if(stated, [&](const Clue& one) { return &one == premise.clue; });
      ground.clue = own == stated.end() ? *premise.clue : puzzle_.clues[own - stated.begin()];
      if (premise.sort == Premise::Sort::instance) ground.cells = cells;
      for (const Cells* named : {&ground.clue->origin, &ground.clue->cells}) {
        const Cells& shown = premise.in_fog == Premise::InFog::lit_part ? premise.lit : *named;
        step.cells.insert(step.cells.end(), shown.begin(), shown.end());
      }
    }
    if (premise.in_fog == Premise::InFog::leant_on &&
        std::ranges::count(step.leans_on, ground.clue) == 0)
      step.leans_on.push_back(ground.clue.value());
    if (std::ranges::count(step.uses, ground) == 0) step.uses.push_back(std::move(ground));
  }
  for (const Fact& fact : finding.cites) {
    const Told& told = *find(*fact);
    add_grounds(*told.fact, *told.premises, step);
  }
}

Deduction Narrator::deduction_of(Finding finding, Premises& premises, const Notes& notes,
                                 bool in_words) {
  Deduction step{.technique = finding.technique,
                 .number = ++steps_,
                 .has_an_idea = finding.idea || !finding.cites.empty(),
                 .effort = finding.effort};
  if (!in_words) return step;
  const Layout& layout = puzzle_.layout;
  const Uses named = finding.uses;
  drop_spare_uses(finding, premises, notes);
  Telling telling(premises, notes, finding, step.number,
                  [&](const Finding& fact) { return find(fact)->number; });
  step.technique = technique_after(finding, named, premises);
  step.text = finding.tell(telling);
  step.text += telling.unnamed_differences();
  step.is_by_search = telling.is_by_search();
  step.where = where_to_look(finding, telling);
  Uses leant_on = finding.uses;
  std::erase_if(leant_on, [&](const Use& use) {
    return premises[use.premise].in_fog != Premise::InFog::leant_on;
  });
  if (!leant_on.empty())
    step.text += fmt::format(" This leans on what the fog hides of {}.", telling.names(leant_on));
  add_grounds(finding, premises, step);
  for (const Fact& fact : finding.cites) step.cites.push_back(find(*fact)->number);
  step.cites = as_a_set(std::move(step.cites));

  Slots slots = united(finding.looks_at, telling.losers());
  if (finding.is_fatal) step.learns.push_back({Lesson::Sort::contradiction});
  for (const Lesson& lesson : finding.lessons) {
    step.learns.push_back(learnt_of(lesson, notes, layout));
    slots = united(std::move(slots), slots_in(lesson.addends));
  }
  // A chain may name a clue that a cleverer argument could do without.
  for (const Use& use : named) {
    const Clue* clue = premises[use.premise].clue;
    if (clue != nullptr && premises[use.premise].in_fog != Premise::InFog::lit_part)
      step.cells.insert(step.cells.end(), clue->origin.begin(), clue->origin.end());
    if (clue != nullptr) slots = united(std::move(slots), premises[use.premise].slots);
  }
  step.cells = united(std::move(step.cells), real_cells(premises, slots));

  std::set<int> settled;
  for (const Literal one : by_real_slots(placed_by(finding, notes), notes)) {
    step.places.push_back(entry_of(one, notes, layout));
    settled.insert(notes.variables().slot_of(one));
  }
  for (const Literal one : by_real_slots(finding.forbidden, notes)) {
    if (!settled.contains(notes.variables().slot_of(one)))
      step.removes.push_back(entry_of(one, notes, layout));
  }
  if (!finding.single) return step;
  const auto& [site, digit] = step.places.front();
  std::string source = telling.names(finding.uses);
  if (finding.given != Finding::Given::no) {
    source = "given";
    step.uses = {{*std::ranges::find(puzzle_.clues, Clue{&rules::given, site.cells, {digit}})}};
    if (finding.given == Finding::Given::still_hidden) step.leans_on = {*step.uses.front().clue};
  }
  if (step.leans_on.empty())
    step.brief = fmt::format(
        "{} in {}{}", layout.stands_for_empty(digit) ? "nothing" : std::to_string(digit),
        name_of(site.cells.front()), source.empty() ? "" : " (" + source + ')');
  return step;
}

void Narrator::tell_facts(const Finding& finding, Premises& premises, const Notes& notes,
                          bool in_words, std::vector<Deduction>& steps) {
  for (const Fact& fact : finding.cites) {
    if (find(*fact) != nullptr) continue;
    tell_facts(*fact, premises, notes, in_words, steps);
    steps.push_back(deduction_of(*fact, premises, notes, in_words));
    told_.push_back({fact->lessons, steps_, fact, &premises});
  }
}

std::vector<Deduction> Narrator::tell(const Taken& taken, const Notes& notes, bool in_words) {
  std::vector<Deduction> steps;
  tell_facts(taken.finding, *taken.premises, notes, in_words, steps);
  steps.push_back(deduction_of(taken.finding, *taken.premises, notes, in_words));
  steps.back().lit = taken.lit;
  return steps;
}

}  // namespace nobodyhome::explain
