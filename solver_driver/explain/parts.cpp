#include "solver_driver/explain/parts.hpp"

#include "encoder/model/support.hpp"

namespace nobodyhome::explain {
namespace {

// The cells, if all that a premise says is that they differ.
std::optional<Slots> cells_that_differ(const Premise& premise, int cells) {
  const Constraint& first = premise.constraints.front();
  const auto* different = std::get_if<AllDifferent>(&first.kind);
  if (premise.constraints.size() > 1 || different == nullptr || !first.always_holds() ||
      different->vars.size() != premise.slots.size() ||
      std::ranges::any_of(different->vars, [&](Var var) { return var.id >= cells; }))
    return std::nullopt;
  return premise.slots;
}

constexpr std::size_t longest_link = 3;
constexpr std::size_t longest_stretch = 5;

/// Constraints that speak of only some of a clue's slots, by those slots.
using Locals = std::map<Slots, std::vector<Constraint>>;

// Those with an option of their own say nothing alone.
Locals locals_of(const Premise& clue, const Premises& premises) {
  constexpr std::size_t most_constraints = 300;
  Locals locals;
  for (const Constraint& constraint : clue.constraints) {
    if (clue.constraints.size() > most_constraints) break;
    const Slots slots = premises.slots_of(constraint);
    const auto is_known = [&](Var var) {
      return is_among(var.id, slots) || premises.model().range_of(var).count() == 1;
    };
    if (slots.size() > 1 && slots.size() < clue.slots.size() && !is_wide(slots, premises) &&
        constraint.always_holds() && stands_alone(premises.model(), constraint.kind) &&
        std::ranges::all_of(support_of(premises.model(), constraint), is_known))
      locals[slots].push_back(constraint);
  }
  return locals;
}

// On a long line: each constraint with those next to it, and all that lie in one unit.
std::vector<Slots> stretches_of(const Locals& locals, const Premises& premises) {
  std::vector<Slots> spans;
  const auto add_span = [&](auto takes_in) {
    Slots& span = spans.emplace_back();
    for (const auto& [slots, constraints] : locals) {
      if (takes_in(slots)) span = united(std::move(span), slots);
    }
  };
  for (const auto& local : locals) {
    add_span([&](const Slots& other) { return !in_both(local.first, other).empty(); });
    if (spans.back().size() > longest_stretch) spans.back() = local.first;
  }
  for (const Unit& unit : premises.units())
    add_span([&](const Slots& slots) { return std::ranges::includes(unit.cells, slots); });
  spans = as_a_set(std::move(spans));
  std::vector<Slots> widest;
  std::ranges::copy_if(spans, std::back_inserter(widest), [&](const Slots& span) {
    return !span.empty() && std::ranges::none_of(spans, [&](const Slots& other) {
      return other != span && std::ranges::includes(other, span);
    });
  });
  return widest;
}

}  // namespace

Parts::Parts(Premises& premises, Notes start)
    : premises_(premises),
      start_(std::move(start)),
      about_(start_.variables().slots()),
      of_(premises.size()) {
  for (PartPtr& part : piece_parts(premises)) {
    Part* const kept = add(std::move(part));
    if (kept->sort == Part::Sort::piece) of_[kept->premise()].push_back(kept);
  }
  for (int premise = 0; premise < premises.size(); ++premise) {
    premises.cancellation().throw_if_stopped();
    if (of_[premise].empty()) add_parts_of(premise);
  }
  add_units();
}

Part* Parts::add(PartPtr part) {
  for (const int slot : part->slots) about_[slot].push_back(static_cast<int>(all_.size()));
  settled_at_.push_back(-1);
  return all_.emplace_back(owned_.emplace_back(std::move(part)).get());
}

void Parts::add_units() {
  const std::vector<Unit>& units = premises_.units();
  for (const Unit& unit : units) {
    if (!unit.is_full && !cells_that_differ(premises_[unit.premise], start_.cells())) continue;
    add(subsets_part(unit));
    if (!unit.is_full) continue;
    add(hidden_part(unit, start_.all_digits()));
    std::map<int, int> shared;
    for (const int cell : unit.cells) {
      for (const int other : premises_.units_of(cell)) ++shared[other];
    }
    for (const auto& [other, cells] : shared) {
      if (cells > 1 && cells < std::ssize(units[other].cells)) add(locked_part(unit, units[other]));
    }
  }
}

void Parts::add_parts_of(int premise) {
  constexpr std::size_t longest_whole_line = 8;
  const Premise& whole = premises_[premise];
  if (std::optional<Slots> cells = cells_that_differ(whole, start_.cells())) {
    Part* const part = add(repeats_part(std::move(*cells), premise));
    if (!premises_.is_house(premise)) of_[premise].push_back(part);
    return;
  }
  const auto keep = [&](std::vector<Constraint> constraints) -> Part* {
    PartPtr part = stated_part(premises_, premise, std::move(constraints), start_);
    return part ? of_[premise].emplace_back(add(std::move(part))) : nullptr;
  };
  const Locals locals = whole.sort == Premise::Sort::clue ? locals_of(whole, premises_) : Locals();
  std::size_t in_links = 0;
  for (const auto& [slots, constraints] : locals) {
    Part* const link = slots.size() <= longest_link ? keep(constraints) : nullptr;
    if (link == nullptr) continue;
    link->is_a_link = true;
    in_links += constraints.size();
  }
  for (const Slots& span : whole.slots.size() > longest_stretch ? stretches_of(locals, premises_)
                                                                : std::vector<Slots>()) {
    std::vector<Constraint> within;
    for (const auto& [slots, constraints] : locals) {
      if (std::ranges::includes(span, slots))
        within.insert(within.end(), constraints.begin(), constraints.end());
    }
    if (span != whole.slots && (span.size() > longest_link || !locals.contains(span)))
      keep(std::move(within));
  }
  const bool links_say_all = in_links == whole.constraints.size();
  if (links_say_all && whole.slots.size() > longest_whole_line) return;
  if (Part* const part = keep(whole.constraints)) part->has_stretches = links_say_all;
}

std::vector<Part*> Parts::tabled_on(const Slots& slots, const Marks& marks) const {
  std::map<int, int> shared;
  for (const int slot : slots) {
    for (const int place : about_[slot]) {
      if (all_[place]->widest_table() != nullptr) ++shared[place];
    }
  }
  std::vector<Part*> found;
  for (const auto& [place, count] : shared) {
    if (count > 1 && all_[place]->table(marks) != nullptr) found.push_back(all_[place]);
  }
  return found;
}

void Parts::settle(const Notes& notes) {
  for (std::size_t i = 0; i < all_.size(); ++i) {
    if (all_[i]->sort != Part::Sort::clue && all_[i]->sort != Part::Sort::fact) continue;
    const int change = notes.last_change(all_[i]->slots);
    if (std::exchange(settled_at_[i], change) != change) all_[i]->settle(notes.marks());
  }
}

void draw_on(Finding& finding, const Part& part) {
  finding.uses = tidied(united(std::move(finding.uses), part.uses));
  finding.looks_at = united(std::move(finding.looks_at), part.slots);
  if (part.fact && std::ranges::count(finding.cites, part.fact) == 0)
    finding.cites.push_back(part.fact);
}

}  // namespace nobodyhome::explain
