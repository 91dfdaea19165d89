#pragma once

#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {

/// A constraint network: variables with their domains, and the filters that narrow them.
class Network {
 public:
  /// Besides the filters, it keeps apart the variables that must differ. The differences must
  /// outlive it.
  Network(Store store, std::vector<FilterPtr> filters, const Differences& differences);

  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] const std::vector<FilterPtr>& filters() const { return filters_; }

  /// Applies each filter that is due, until none is. At first all are. Returns false on a conflict.
  [[nodiscard]] bool propagate();
  /// Makes the test pass, and propagates that.
  [[nodiscard]] bool assume(Test test) { return store_.keep(test) && propagate(); }
  /// Goes back to when the store had so many changes, all of which were propagated.
  void undo_to(int changes);

  /// After a conflict: the variables that took part in it.
  [[nodiscard]] std::span<const Id> culprits() const { return culprits_; }
  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return ticks_ + ticks_on_sums_; }
  [[nodiscard]] std::uint64_t ticks_on_sums() const { return ticks_on_sums_; }

 private:
  /// Some filters, as bits in one word of `due_`.
  struct Watchers {
    std::uint32_t word;
    std::uint64_t bits;
  };

  bool follow_changes(bool& any_fixed);
  std::optional<std::size_t> next_due();

  Store store_;
  std::vector<FilterPtr> filters_;
  /// By variable: those that must differ from it, and the filters that have it in their scope.
  std::vector<Ids> peers_;
  std::vector<std::vector<Watchers>> watchers_;

  /// A bit for each filter.
  std::vector<std::uint64_t> due_;
  std::size_t last_run_ = 0;
  /// How many of the store's changes have made their filters due.
  int followed_ = 0;
  std::array<Id, 2> clash_{};
  std::span<const Id> culprits_;
  std::uint64_t ticks_ = 0;
  std::uint64_t ticks_on_sums_ = 0;
};

}  // namespace nobodyhome::cp
