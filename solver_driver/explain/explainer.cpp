#include "solver_driver/explain/explainer.hpp"

#include "nobodyhome/error.hpp"
#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/supposer.hpp"
#include "solver_driver/explain/telling.hpp"
#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

// It has no use to spare. All that is known of its slots is taken to matter.
Finding left_to_a_search(Finding finding, const Premises& premises, const Notes& notes) {
  constexpr double least_effort = 12;
  Absences absences;
  for (const int slot : premises.slots_of(finding.uses))
    absences.emplace_back(slot, premises.anything().mask(slot) & ~notes.mask(slot));
  rest_on(finding, std::move(absences));
  const bool is_one_premise =
      finding.uses.size() == 1 && !premises.is_house(finding.uses.front().premise);
  finding.technique =
      is_one_premise ? technique_for(*premises[finding.uses.front().premise].clue->rule) : "chain";
  finding.effort =
      (is_one_premise ? 0 : least_effort) + 2.0 * static_cast<double>(finding.uses.size());
  finding.has_no_spare = true;
  finding.tell = [](Telling& telling) {
    telling.leave_to_a_search();
    const Finding& own = telling.finding();
    const std::string failure = fmt::format("a search through the cases finds no way to satisfy {}",
                                            telling.names(own.uses));
    if (own.is_fatal) return telling.because(failure);
    if (own.forbidden.size() > 1)
      return telling.because(fmt::format(
          "a search through the ways to satisfy {} meets a contradiction with some candidates",
          telling.names(own.uses)));
    const Variables& variables = telling.notes().variables();
    const Literal first = own.forbidden.front();
    const Claim claim = claim_on(telling.premises().puzzle().layout,
                                 telling.notes().turn().real(variables.slot_of(first)),
                                 {variables.value_of(first)}, {});
    return telling.because(
        fmt::format("if {}, then {}: a contradiction", statements_of({claim}).front(), failure));
  };
  return finding;
}

}  // namespace

Explainer::Explainer(Premises& premises, const Notes& start, const Literals& solution,
                     const Literals& unwanted, Ideas ideas)
    : premises_(premises),
      ideas_(std::move(ideas)),
      start_(start),
      is_solvable_(!solution.empty()),
      possible_(start.variables().count() + 1),
      unwanted_(start.marks().size()) {
  for (const Literal one : solution) possible_[one.variable()] = true;
  for (const Literal one : unwanted) unwanted_[start.variables().slot_of(one)] |= start.bit_of(one);
}

void Explainer::list_finders() {
  Parts& parts = parts_.emplace(premises_, start_);
  const auto pattern = [&](auto find, auto... size) -> Finder {
    return [this, find, size...](const Notes& notes) { return find(premises_, notes, size...); };
  };
  const auto seeking = [](Totals& totals) -> Finder {
    return [&totals](const Notes& notes) {
      totals.seek(notes);
      return Find();
    };
  };
  const auto bounds = [](Totals& totals) -> Finder {
    return [&totals](const Notes& notes) { return totals.next(notes); };
  };
  // One finder is asked twice, so that it remembers what it has looked at.
  const auto shared = [](Finder finder) -> Finder {
    return [one = std::make_shared<Finder>(std::move(finder))](const Notes& notes) {
      return (*one)(notes);
    };
  };
  const Finder facts = shared(one_part_finder(parts, Breadth::fact));
  Totals& nearby = nearby_totals_.emplace(parts, Totals::Source::nearby);
  Totals& sets = totals_of_sets_.emplace(parts, Totals::Source::sets);
  const auto add = [&](Finder finder, std::optional<Idea> idea = {}) {
    if (!idea || ideas_.contains(*idea)) finders_.emplace_back(std::move(finder), idea);
  };
  add(one_part_finder(parts, Breadth::glance));
  add(pattern(find_locked_digit));
  add(pattern(find_subset, 2));
  add(one_part_finder(parts, Breadth::study));
  add(places_finder(parts, false), Idea::places);
  add(pattern(find_subset, 3));
  add(one_part_finder(parts, Breadth::wide));
  add(supply_finder(parts, false), Idea::supply);
  add(equals_finder(parts, false), Idea::equal_cells);
  add(pattern(find_subset, 4));
  add(seeking(nearby), Idea::totals);
  add(colour_finder(parts), Idea::colours);
  add(facts);
  add(bounds(nearby), Idea::totals);
  add(places_finder(parts, true), Idea::places);
  add(supply_finder(parts, true), Idea::supply);
  add(pattern(find_fish, 2));
  add(pattern(find_wing, 2));
  add(pattern(find_wing, 3));
  add(equals_finder(parts, true), Idea::equal_cells);
  add(pattern(find_fish, 3));
  if (premises_.has_clues() || !premises_.puzzle().layout.boxes()) {
    for (const Finder& finder : {seeking(sets), facts, bounds(sets)}) add(finder, Idea::sets);
  }
  add(pattern(find_fish, 4));
  add([this](const Notes& notes) { return by_chains(notes); }, Idea::chains);
  add([this](const Notes& notes) { return by_search(notes); }, Idea::chains);
}

Marks Explainer::possible_among(const Notes& notes) const {
  Marks possible(notes.marks().size());
  for (const Literal one : notes.open_candidates()) {
    if (possible_[one.variable()]) possible[notes.variables().slot_of(one)] |= notes.bit_of(one);
  }
  return possible;
}

Find Explainer::by_chains(const Notes& notes) {
  Marks possible = possible_among(notes);
  Supposer supposer(*parts_, notes, possible, unwanted_);
  if (Find found = supposer.straight()) return found;
  if (!refuter_) refuter_.emplace(premises_, notes);
  if (!is_solvable_) return branching(supposer);

  // Wide premises are too slow to try on every candidate, but their clauses are not.
  constexpr std::size_t most_tried = 4;
  std::vector<Finding> leads = refuter_->by_propagation(notes, possible_);
  std::ranges::stable_sort(leads, {}, [](const Finding& lead) { return lead.uses.size(); });
  for (const Finding& lead : std::span(leads).first(std::min(leads.size(), most_tried))) {
    if (Find found = supposer.against(lead.forbidden.front(), lead.uses)) return found;
  }
  // On a draft, most candidates are in some solution, and those need no look.
  if (leads.empty() && !refuter_->has_one_to_refute(notes, possible_)) return std::nullopt;
  possible = possible_among(notes);
  // Cases are unlikely to help where the clauses see at once what the parts do not.
  const auto is_hidden = [&](const Use& use) {
    return std::ranges::any_of(parts_->of(use.premise), &Part::is_wide) ||
           !std::ranges::all_of(premises_[use.premise].slots,
                                [&](int slot) { return notes.has_a_mask(slot); });
  };
  if (!leads.empty() && std::ranges::any_of(leads.front().uses, is_hidden))
    patience_ = std::min(patience_, least_patience);
  return branching(supposer);
}

Find Explainer::branching(Supposer& supposer) {
  Find found = supposer.branching(patience_);
  patience_ = found ? most_patience : std::max(patience_ / 2, least_patience);
  return found;
}

Find Explainer::smallest_of(std::vector<Finding> leads, const Notes& notes) {
  if (leads.empty()) return std::nullopt;
  Finding& lead = *std::ranges::min_element(leads, {}, [&](const Finding& one) {
    return one.uses.size() * notes.count(notes.variables().slot_of(one.forbidden.front()));
  });
  lead.uses = without_spare(premises_, std::move(lead.uses), lead.forbidden, notes);
  // All else that the same premises forbid goes with it.
  Literals doubtful = notes.open_candidates(premises_.slots_of(lead.uses));
  std::erase_if(doubtful, [&](Literal one) { return possible_[one.variable()]; });
  lead.forbidden = united(std::move(lead.forbidden),
                          Trial(premises_, lead.uses, notes).forbidden_among(std::move(doubtful)));
  return left_to_a_search(std::move(lead), premises_, notes);
}

Find Explainer::by_search(const Notes& notes) {
  if (!is_solvable_) {
    Uses uses = refuter_->clash(notes);
    if (uses.empty()) return std::nullopt;
    return left_to_a_search(
        {.uses = without_spare(premises_, std::move(uses), {}, notes), .is_fatal = true}, premises_,
        notes);
  }
  if (Find found = smallest_of(refuter_->by_propagation(notes, possible_), notes)) return found;
  return smallest_of(refuter_->by_search(notes, possible_), notes);
}

Find Explainer::next(const Notes& notes) {
  premises_.cancellation().throw_if_stopped();
  if (!is_solvable_) {
    if (!parts_) list_finders();
    parts_->settle(notes);
    if (Find broken = find_broken_part(*parts_, notes)) return broken;
  }
  if (Find single = find_single(premises_, notes)) return single;
  if (is_solvable_ && notes.is_solved()) return std::nullopt;
  if (!parts_) list_finders();
  parts_->settle(notes);
  for (const auto& [finder, idea] : finders_) {
    Find found = finder(notes);
    if (!found) continue;
    found->idea = idea;
    const auto is_possible = [&](Literal one) { return possible_[one.variable()]; };
    if (is_solvable_ && (found->is_fatal || std::ranges::any_of(found->forbidden, is_possible)))
      throw InternalError(fmt::format("a step by {} has ruled out a solution", found->technique));
    return found;
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
