#pragma once

#include <array>

#include "solver_driver/explain/parts.hpp"

namespace nobodyhome::explain {

/// What one part took from one slot under a supposition.
struct Loss {
  /// Null for the supposition itself.
  Part* part;
  /// The losses of one application of a part have the same.
  std::size_t turn;
  int slot;
  Mask lost;
  /// Those of them that a contradiction rests on.
  Mask needed = 0;
};
using Losses = std::vector<Loss>;

/// Applies a part, and notes what it takes. If it is broken, this changes nothing and returns
/// false.
bool apply_once(Part& part, Marks& marks, Losses& losses);

/// Applies parts until none rules out more: breadth first, and the plainest first.
class Propagator {
 public:
  /// Slow parts take part only if asked, and wide ones only if their premise is among `wide`. The
  /// parts must outlive it.
  Propagator(const Parts& parts, bool with_slow, const Uses& wide = {});

  /// After a slot has changed. Returns the part that is then broken, if any. Throws Stopped.
  Part* run(Marks& marks, int changed, Losses& losses);
  Part* run(Marks& marks, int changed) {
    scratch_.clear();
    return run(marks, changed, scratch_);
  }

  /// A measure of the work so far, which is the same on every machine.
  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

 private:
  static constexpr std::size_t ranks = 4;

  void wake(int slot);

  const Parts& parts_;
  StopCheck stop_check_;
  /// For each part its rank, and for each slot the parts on it that have one.
  std::vector<std::size_t> ranks_;
  std::vector<std::vector<int>> watchers_;
  std::array<std::vector<int>, ranks> queues_;
  std::vector<std::uint8_t> is_queued_;
  Losses scratch_;
  std::uint64_t ticks_ = 0;
};

/// Whether it only takes a known digit from the rest of a house, which needs no words.
bool goes_without_saying(const Part& part, const Premises& premises);

}  // namespace nobodyhome::explain
