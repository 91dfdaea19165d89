#include "solver_driver/explain/propagator.hpp"

namespace nobodyhome::explain {

bool goes_without_saying(const Part& part, const Premises& premises) {
  return part.sort == Part::Sort::repeats && premises.is_house(part.premise());
}

bool apply_once(Part& part, Marks& marks, Losses& losses) {
  thread_local std::vector<Mask> before;
  before.resize(std::max(before.size(), part.slots.size()));
  for (std::size_t i = 0; i < part.slots.size(); ++i) before[i] = marks[part.slots[i]];
  const bool holds = part.narrow(marks);
  const std::size_t turn = losses.size();
  for (std::size_t i = 0; i < part.slots.size(); ++i) {
    Mask& mask = marks[part.slots[i]];
    if (!holds) mask = before[i];
    if (mask != before[i]) losses.push_back({&part, turn, part.slots[i], before[i] & ~mask});
  }
  return holds;
}

Propagator::Propagator(const Parts& parts, bool with_slow, const Uses& wide)
    : parts_(parts),
      stop_check_(parts.premises().cancellation()),
      watchers_(parts.start().variables().slots()),
      is_queued_(parts.all().size()) {
  for (const Part* part : parts.all()) {
    const auto place = static_cast<int>(ranks_.size());
    const bool is_plain = part->sort == Part::Sort::repeats || part->sort == Part::Sort::hidden ||
                          (part->sort == Part::Sort::clue &&
                           (part->is_a_link || !parts.of(part->premise()).front()->is_a_link));
    ranks_.push_back(part->is_slow() ? 3 : (is_plain ? 1 : 2));
    if (goes_without_saying(*part, parts.premises())) ranks_.back() = 0;
    const bool takes_part = part->is_wide ? std::ranges::count(wide, Use{part->premise()}) > 0
                                          : !part->is_slow() || (with_slow && !part->has_stretches);
    for (const int slot : takes_part ? part->slots : Slots()) watchers_[slot].push_back(place);
  }
}

void Propagator::wake(int slot) {
  for (const int place : watchers_[slot]) {
    if (std::exchange(is_queued_[place], 1) == 0) queues_[ranks_[place]].push_back(place);
  }
}

Part* Propagator::run(Marks& marks, int changed, Losses& losses) {
  constexpr std::array<std::size_t, ranks> ticks_by_rank{1, 2, 4, 300};
  for (std::vector<int>& queue : queues_) {
    for (const int place : queue) is_queued_[place] = 0;
    queue.clear();
  }
  wake(changed);
  std::array<std::size_t, ranks> done{};
  for (std::size_t rank = 0; rank < ranks; ++rank) {
    while (done[rank] < queues_[rank].size()) {
      const int place = queues_[rank][done[rank]++];
      Part& part = *parts_.all()[place];
      ticks_ += ticks_by_rank[rank] + part.slots.size() / 16;
      stop_check_.after(ticks_by_rank[rank]);
      const std::size_t known = losses.size();
      if (!apply_once(part, marks, losses)) return &part;
      // A table has no more to say after its own changes.
      const bool is_done = part.sort != Part::Sort::repeats && part.sort != Part::Sort::hidden;
      is_queued_[place] = is_done ? 1 : 0;
      for (std::size_t i = known; i < losses.size(); ++i) wake(losses[i].slot);
      if (is_done) is_queued_[place] = 0;
      if (losses.size() > known) rank = 0;
    }
  }
  return nullptr;
}

}  // namespace nobodyhome::explain
