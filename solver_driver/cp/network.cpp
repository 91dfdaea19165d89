#include "solver_driver/cp/network.hpp"

namespace nobodyhome::cp {
namespace {

constexpr std::size_t word_bits = 64;
constexpr std::uint64_t bit_of(std::size_t filter) {
  return std::uint64_t{1} << filter % word_bits;
}

}  // namespace

Network::Network(Store store, std::vector<FilterPtr> filters, const Differences& differences)
    : store_(std::move(store)),
      filters_(std::move(filters)),
      peers_(store_.size()),
      watchers_(store_.size()),
      due_(filters_.size() / word_bits + 1) {
  for (Id id = 0; id < store_.size(); ++id) peers_[id] = ids_among(differences.seeing_all({{id}}));
  for (std::size_t number = 0; number < filters_.size(); ++number) {
    const auto word = static_cast<std::uint32_t>(number / word_bits);
    due_[word] |= bit_of(number);
    for (const Id id : filters_[number]->scope()) {
      if (watchers_[id].empty() || watchers_[id].back().word != word)
        watchers_[id].push_back({word, 0});
      watchers_[id].back().bits |= bit_of(number);
    }
  }
}

inline bool Network::follow_changes(bool& any_fixed) {
  while (followed_ < store_.changes()) {
    const Store::Change change = store_.change(followed_++);
    const Id id = change.id;
    for (const Watchers watchers : watchers_[id]) due_[watchers.word] |= watchers.bits;
    if (!change.fixes) continue;
    const Mask domain = store_[id];
    any_fixed = true;
    ticks_ += peers_[id].size() / 2;
    for (const Id peer : peers_[id]) {
      if (store_.keep(peer, ~domain)) continue;
      culprits_ = clash_ = {id, peer};
      return false;
    }
  }
  return true;
}

// The filters take turns, so that each gets to see many changes at once.
inline std::optional<std::size_t> Network::next_due() {
  std::size_t word = last_run_ / word_bits;
  std::uint64_t bits = due_[word] & ~(2 * bit_of(last_run_) - 1);
  for (std::size_t tried = 0; bits == 0; ++tried) {
    if (tried == due_.size()) return std::nullopt;
    if (++word == due_.size()) word = 0;
    bits = due_[word];
  }
  return last_run_ = word * word_bits + std::countr_zero(bits);
}

bool Network::propagate() {
  bool any_fixed = false;
  if (!follow_changes(any_fixed)) return false;
  while (const std::optional<std::size_t> number = next_due()) {
    Filter& filter = *filters_[*number];
    const bool holds = filter.apply(store_);
    (filter.subject() == Filter::Subject::sums ? ticks_on_sums_ : ticks_) += filter.cost();
    culprits_ = filter.scope();
    any_fixed = false;
    if (!holds || !follow_changes(any_fixed)) return false;
    // Its own changes seldom lead it further, but it must have the last word on fixed variables.
    if (!any_fixed) due_[*number / word_bits] &= ~bit_of(*number);
  }
  return true;
}

void Network::undo_to(int changes) {
  store_.undo_to(changes);
  followed_ = changes;
  std::ranges::fill(due_, 0);
}

}  // namespace nobodyhome::cp
