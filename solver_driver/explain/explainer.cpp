#include "solver_driver/explain/explainer.hpp"

#include "nobodyhome/error.hpp"
#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

// On the scale of the known patterns, where a pair of houses for one digit is pointing.
double effort_of(const Uses& uses, const Premises& premises) {
  double effort = 0;
  for (const Use& use : uses) {
    const Premise::Sort sort = premises[use.premise].sort;
    if (sort == Premise::Sort::house) {
      effort += use.digit ? 1.5 : 2.5;
    } else {
      effort += sort == Premise::Sort::clue ? 2 : 1.5;
    }
  }
  return effort;
}

}  // namespace

Literals placed_by(const Finding& finding, const Notes& notes) {
  if (finding.single) return {*finding.single};
  std::map<int, int> losses;
  for (const Literal one : finding.forbidden) ++losses[notes.variables().slot_of(one)];
  Literals placed;
  for (const auto& [slot, lost] : losses) {
    if (lost + 1 == notes.count(slot))
      std::ranges::set_difference(notes.candidates(slot), finding.forbidden,
                                  std::back_inserter(placed));
  }
  return placed;
}

Explainer::Explainer(Premises& premises, Notes notes, const Solution& solution,
                     Cancellation cancellation)
    : premises_(premises),
      notes_(std::move(notes)),
      cancellation_(std::move(cancellation)),
      possible_(notes_.variables().count() + 1) {
  for (const Literal fact : notes_.variables().facts_of(solution))
    possible_[fact.variable()] = true;
}

void Explainer::apply(const Finding& finding) {
  if (std::ranges::any_of(finding.forbidden,
                          [&](Literal one) { return possible_[one.variable()]; }))
    throw InternalError("a step has ruled out a solution");
  const Literals placed = placed_by(finding, notes_);
  for (const Literal one : finding.forbidden) notes_.remove(one);
  for (const Literal one : placed) notes_.place(one);
}

Refuter& Explainer::refuter() {
  return refuter_ ? *refuter_ : refuter_.emplace(premises_, notes_, cancellation_);
}

Find Explainer::in_clusters(Clusters::Size size) {
  Find found = clusters_.try_emplace(size, premises_, size, cancellation_)
                   .first->second.next(notes_, possible_);
  if (!found) return found;
  if (size == Clusters::Size::several) {
    std::vector<Finding> leads;
    for (const Literal one : found->forbidden) leads.push_back({found->uses, {one}});
    return easiest_of(std::move(leads), any_number);
  }
  found->uses =
      without_spare(premises_, found->uses, found->forbidden, notes_, cancellation_).value();
  narrow_houses(premises_, found->uses, found->forbidden, notes_, cancellation_);
  found->effort = effort_of(found->uses, premises_);
  if (found->uses.size() == 1) join_instances(*found);
  return found;
}

// What one cell does to all those a knight's move away, say, is seen at once.
void Explainer::join_instances(Finding& finding) {
  const int first = finding.uses.front().premise;
  const Premise& premise = premises_[first];
  if (premise.sort != Premise::Sort::instance || premise.slots.size() != 2) return;
  const auto loses = [&](int slot) {
    return std::ranges::any_of(
        finding.forbidden, [&](Literal one) { return notes_.variables().slot_of(one) == slot; });
  };
  if (loses(premise.slots[0]) && loses(premise.slots[1])) return;
  const int cause = premise.slots[loses(premise.slots[0]) ? 1 : 0];
  for (const int other : premises_.about(cause)) {
    const Slots& pair = premises_[other].slots;
    if (other == first || premises_[other].clue != premise.clue || pair.size() != 2) continue;
    const int partner = pair[pair[0] == cause ? 1 : 0];
    if (loses(partner) || !notes_.is_open(partner)) continue;
    const Literals more = Trial(premises_, {{other}}, notes_, cancellation_)
                              .forbidden_among(notes_.candidates(partner), Trial::glance);
    if (!more.empty()) finding.uses.push_back({other});
    finding.forbidden.insert(finding.forbidden.end(), more.begin(), more.end());
  }
  finding.is_side_by_side = true;
  std::ranges::sort(finding.forbidden);
  finding.uses =
      without_spare(premises_, finding.uses, finding.forbidden, notes_, cancellation_).value();
}

// Adds all else that its uses forbid, and then takes no more of each house than is needed.
void Explainer::complete(Finding& finding) {
  constexpr std::size_t most_uses_narrowed = 6;
  Literals doubtful = notes_.open_candidates(premises_.slots_of(finding.uses));
  std::erase_if(doubtful, [&](Literal one) {
    return possible_[one.variable()] || one == finding.forbidden.front();
  });
  const Literals more = Trial(premises_, finding.uses, notes_, cancellation_)
                            .forbidden_among(std::move(doubtful), Trial::glance);
  finding.forbidden.insert(finding.forbidden.end(), more.begin(), more.end());
  std::ranges::sort(finding.forbidden);
  if (finding.uses.size() <= most_uses_narrowed)
    narrow_houses(premises_, finding.uses, finding.forbidden, notes_, cancellation_);
  finding.effort = effort_of(finding.uses, premises_);
}

Find Explainer::easiest_of(std::vector<Finding> leads, std::size_t most_uses) {
  constexpr std::size_t most_tried = 3;
  // A lead seldom shrinks to less than this share of itself.
  constexpr std::size_t most_shrinkage = 2;
  for (Finding& lead : leads) lead.effort = effort_of(lead.uses, premises_);
  std::ranges::stable_sort(leads, {}, &Finding::effort);
  leads.resize(std::min(leads.size(), most_tried));
  Find best;
  for (Finding& lead : leads) {
    if (lead.uses.size() / most_shrinkage > most_uses) continue;
    std::optional<Uses> needed =
        without_spare(premises_, lead.uses, lead.forbidden, notes_, cancellation_, most_uses);
    if (!needed || needed->size() > most_uses) continue;
    lead.uses = std::move(*needed);
    most_uses = lead.uses.size() - 1;
    best = std::move(lead);
  }
  if (best) complete(*best);
  return best;
}

Find Explainer::next_with_spare() {
  using Size = Clusters::Size;
  constexpr std::size_t few_uses = 3;
  std::optional<std::vector<Finding>> failures;
  const auto failing = [&]() -> const std::vector<Finding>& {
    if (!failures) failures = refuter().by_propagation(notes_, possible_);
    return *failures;
  };
  const bool has_clues = premises_.size() > 0 && !premises_.is_house(premises_.size() - 1);
  const auto short_chain = [&] {
    std::vector<Finding> with_a_clue = has_clues ? failing() : std::vector<Finding>();
    std::erase_if(with_a_clue, [&](const Finding& lead) {
      return std::ranges::all_of(lead.uses,
                                 [&](const Use& use) { return premises_.is_house(use.premise); });
    });
    return easiest_of(std::move(with_a_clue), few_uses);
  };
  const std::initializer_list<std::function<Find()>> finders{
      [&] { return in_clusters(Size::one); },
      [&] { return find_locked_digit(premises_, notes_); },
      [&] { return find_subset(premises_, notes_, 2); },
      [&] { return in_clusters(Size::one_wide); },
      [&] { return find_balance(premises_, notes_); },
      [&] { return in_clusters(Size::two); },
      [&] { return find_subset(premises_, notes_, 3); },
      short_chain,
      [&] { return find_fish(premises_, notes_, 2); },
      [&] { return find_subset(premises_, notes_, 4); },
      [&] { return find_wing(premises_, notes_, 2); },
      [&] { return find_wing(premises_, notes_, 3); },
      [&] { return in_clusters(Size::several); },
      [&] { return find_fish(premises_, notes_, 3); },
      [&] { return find_fish(premises_, notes_, 4); },
      [&] { return easiest_of(failing(), any_number); },
      [&] { return easiest_of(refuter().by_search(notes_, possible_), any_number); },
  };
  for (const std::function<Find()>& finder : finders) {
    if (Find found = finder()) return found;
  }
  return std::nullopt;
}

Find Explainer::next() {
  cancellation_.throw_if_stopped();
  if (Find single = find_single(premises_, notes_)) return single;
  if (notes_.is_solved()) return std::nullopt;
  Find found = next_with_spare();
  // What follows from one house alone is a subset.
  for (const int size : {3, 4}) {
    if (!found || !found->technique.empty() || found->uses.size() > 1 ||
        !premises_.is_house(found->uses.front().premise))
      break;
    if (Find subset = find_subset(premises_, notes_, size)) found = std::move(subset);
  }
  if (!found || found->technique.empty()) return found;
  // A pattern that has a premise to spare is something simpler in disguise.
  Uses needed =
      without_spare(premises_, found->uses, found->forbidden, notes_, cancellation_).value();
  if (!found->names_its_uses) found->uses = needed;
  if (needed.size() == found->uses.size()) return found;
  const double effort = effort_of(needed, premises_);
  return Finding{
      .uses = std::move(needed), .forbidden = std::move(found->forbidden), .effort = effort};
}

}  // namespace nobodyhome::explain
