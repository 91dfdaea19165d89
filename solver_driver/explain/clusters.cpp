#include "solver_driver/explain/clusters.hpp"

#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

bool is_wide(const Premises& premises, int premise) {
  return std::ssize(premises[premise].slots) > 2 * premises.puzzle().layout.longer_side() + 1;
}

}  // namespace

Clusters::Clusters(Premises& premises, Size size, Cancellation cancellation)
    : premises_(premises), cancellation_(std::move(cancellation)) {
  for (int premise = 0; premise < premises.size(); ++premise) {
    cancellation_.throw_if_stopped();
    const bool wide = is_wide(premises, premise);
    if (size == Size::one || size == Size::one_wide) {
      if (!premises.is_house(premise) && wide == (size == Size::one_wide)) add({{premise}});
    } else if (!wide) {
      add_around(premise, size);
    }
  }
}

void Clusters::add(Uses uses) {
  Slots slots = premises_.slots_of(uses);
  clusters_.push_back({std::move(uses), std::move(slots)});
}

void Clusters::add_around(int premise, Size size) {
  // Past this, clues are too thick on the ground to try each two.
  constexpr std::size_t most_neighbours = 40;
  const Premise& own = premises_[premise];
  std::map<int, int> shared;
  for (const int slot : own.slots) {
    if (premises_.about(slot).size() > most_neighbours) continue;
    for (const int other : premises_.about(slot)) ++shared[other];
  }
  const auto those = [&](Premise::Sort sort, int fewest_shared) {
    Uses uses{{premise}};
    for (const auto& [other, slots] : shared) {
      if (other != premise && premises_[other].sort == sort && slots >= fewest_shared &&
          !is_wide(premises_, other))
        uses.push_back({other});
    }
    return uses;
  };
  const auto add_if_several = [&](Uses uses) {
    if (uses.size() > 2) add(std::move(uses));
  };

  // Instances are many and slight, so only those that fill a house are paired with it.
  const bool is_clue = own.sort == Premise::Sort::clue;
  if (size == Size::two && own.sort != Premise::Sort::house) {
    for (const Use& house :
         those(Premise::Sort::house, is_clue ? 2 : premises_.puzzle().layout.longer_side())) {
      if (house.premise != premise) add({{premise}, house});
    }
    for (const Use& other : those(Premise::Sort::clue, 1)) {
      if (is_clue && other.premise > premise) add({{premise}, other});
    }
  } else if (size == Size::several && is_clue) {
    add_if_several(those(Premise::Sort::house, 2));
  } else if (size == Size::several && own.sort == Premise::Sort::house) {
    add_if_several(those(Premise::Sort::clue, 2));
  }
}

Literals Clusters::forbidden_by(Cluster& cluster, const Notes& notes, const Possible& possible) {
  std::erase_if(cluster.fillings, [&](const Literals& filling) {
    return !std::ranges::all_of(filling, [&](Literal one) { return notes.has(one); });
  });
  Possible vouched = possible;
  for (const Literals& filling : cluster.fillings) {
    for (const Literal one : filling) vouched[one.variable()] = true;
  }
  Literals doubtful = notes.open_candidates(cluster.slots);
  std::erase_if(doubtful, [&](Literal one) { return vouched[one.variable()]; });
  if (doubtful.empty()) return {};
  return Trial(premises_, cluster.uses, notes, cancellation_)
      .forbidden_among(std::move(doubtful), Trial::glance, &cluster.fillings);
}

Find Clusters::next(const Notes& notes, const Possible& possible) {
  std::vector<std::pair<int, std::size_t>> waiting;
  for (std::size_t i = 0; i < clusters_.size(); ++i) {
    if (notes.last_change(clusters_[i].slots) <= clusters_[i].barren_at) continue;
    int choices = 0;
    for (const int slot : clusters_[i].slots) choices += notes.count(slot) - 1;
    waiting.emplace_back(choices, i);
  }
  std::ranges::sort(waiting);
  for (const auto& [choices, place] : waiting) {
    Cluster& cluster = clusters_[place];
    Literals forbidden = forbidden_by(cluster, notes, possible);
    if (!forbidden.empty()) return Finding{cluster.uses, std::move(forbidden)};
    cluster.barren_at = notes.last_change(cluster.slots);
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
