#include "solver_driver/cp/depth_first.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace nobodyhome::cp {

DepthFirstSearch::DepthFirstSearch(Network network, int projected, Cancellation cancellation)
    : network_(std::move(network)),
      projected_(projected),
      cancellation_(std::move(cancellation)),
      is_alive_(network_.propagate()),
      weights_(network_.store().size(), 1) {
  // It is as if each filter had failed so many times already.
  constexpr float first_conflicts = 10;
  for (const FilterPtr& filter : network_.filters()) {
    for (const Id id : filter->scope())
      weights_[id] += first_conflicts / static_cast<float>(filter->scope().size());
  }
}

std::vector<Mask> DepthFirstSearch::domains_up_to(Id end) const {
  std::vector<Mask> values(end);
  for (Id id = 0; id < end; ++id) values[id] = network_.store()[id];
  return values;
}

// Gives none if all are fixed, or if those that count are fixed as in an earlier solution.
std::optional<Id> DepthFirstSearch::choose() {
  const Store& store = network_.store();
  ticks_ += store.size() / 2;
  std::optional<Id> best;
  float best_weight = -1;
  float best_spare = 1;
  for (Id id = 0; id < store.size(); ++id) {
    if (id == projected_ && !best && seen_.contains(domains_up_to(projected_))) break;
    const auto spare = static_cast<float>(size_of(store[id]) - 1);
    if (spare == 0 || weights_[id] * best_spare <= best_weight * spare) continue;
    best = id;
    best_weight = weights_[id];
    best_spare = spare;
  }
  return best;
}

// The variable whose values leave the least to search between them. The work for one is guessed
// from the product of the domains' sizes. It takes out values that fail, and gives none if that
// ends the branch or fixes the best variable.
std::optional<Id> DepthFirstSearch::look_ahead() {
  const Store& store = network_.store();
  const std::vector<Mask> start = domains_up_to(store.size());
  const auto work_left = [&] {
    double work = 1;
    for (Id id = 0; id < store.size(); ++id) {
      if (store[id] != start[id])
        work *= std::sqrt(std::sqrt(static_cast<double>(size_of(store[id])) / size_of(start[id])));
    }
    ticks_ += store.size();
    return work;
  };
  std::optional<Id> best;
  double least_work = std::numeric_limits<double>::max();
  for (Id id = 0; id < store.size() && !cancellation_.should_stop(); ++id) {
    double work = 0;
    for (Mask rest = store[id]; !is_single(store[id]) && rest != 0 && work < least_work;
         rest &= rest - 1) {
      const Test test{id, lowest_bit(rest)};
      const int before = store.changes();
      const bool can_hold = network_.assume(test);
      if (can_hold) work += work_left();
      network_.undo_to(before);
      if (!can_hold) is_alive_ = network_.assume(!test);
      if (!is_alive_) return std::nullopt;
    }
    if (!is_single(store[id]) && work < least_work) {
      least_work = work;
      best = id;
    }
  }
  return best && !is_single(store[*best]) ? best : std::nullopt;
}

void DepthFirstSearch::assume(Test test) {
  constexpr float blame_for_the_decision = 0.25F;
  constexpr float growth = 1.0001F;
  constexpr float most_bump = 1e20F;
  is_alive_ = network_.assume(test);
  if (is_alive_) return;
  weights_[test.id] += blame_for_the_decision * bump_;
  const float each = bump_ / static_cast<float>(network_.culprits().size());
  for (const Id id : network_.culprits()) weights_[id] += each;
  if ((bump_ *= growth) < most_bump) return;
  for (float& weight : weights_) weight /= bump_;
  bump_ = 1;
}

void DepthFirstSearch::branch_on(Id id) {
  const Mask domain = network_.store()[id];
  const Test decision{id, lowest_bit(domain)};
  const double own_share = share_ / size_of(domain);
  branches_.push_back({decision, network_.store().changes(), share_ - own_share});
  share_ = own_share;
  assume(decision);
}

// Takes the other side of the last decision. Returns false if there is none.
bool DepthFirstSearch::backtrack() {
  progress_ += std::exchange(share_, 0);
  if (branches_.empty()) return false;
  const Branch branch = branches_.back();
  branches_.pop_back();
  network_.undo_to(branch.changes);
  share_ = branch.other_share;
  assume(!branch.decision);
  return true;
}

void DepthFirstSearch::restart_with_care() {
  constexpr double least_share = 0.02;
  constexpr double most_progress = 0.1;
  if (branches_.empty() || progress_ >= most_progress) return;
  // The slower the progress so far, the further down it pays.
  careful_share_ = std::max(progress_ / most_progress, least_share);
  network_.undo_to(branches_.front().changes);
  branches_.clear();
  is_alive_ = true;
  share_ = 1;
  progress_ = 0;
}

DepthFirstSearch::Step DepthFirstSearch::next(std::uint64_t tick_limit) {
  constexpr std::uint64_t ticks_per_look = 100'000;
  for (std::uint64_t next_look = 0; is_alive_ || backtrack();) {
    if (!is_alive_) continue;
    if (ticks() >= next_look) {
      if (ticks() >= tick_limit || cancellation_.should_stop()) return Step::paused;
      next_look = std::min(ticks() + ticks_per_look, tick_limit);
    }
    std::optional<Id> id = choose();
    if (!id) {
      is_alive_ = false;
      if (seen_.insert(domains_up_to(projected_)).second) return Step::solution;
      continue;
    }
    if (share_ > careful_share_) id = look_ahead();
    if (id) branch_on(*id);
  }
  return Step::exhausted;
}

}  // namespace nobodyhome::cp
