#pragma once

#include "solver_driver/explain/chain.hpp"

namespace nobodyhome::explain {

/// Supposes candidates, and of those that fail takes the one that leads furthest for the length of
/// its chain. It is made for one state of the notes. All of this throws Stopped.
class Supposer {
 public:
  /// `possible` has values that are known to be in a solution, and `unwanted` those that a goal
  /// rules out. The arguments must outlive it.
  Supposer(const Parts& parts, const Notes& notes, const Marks& possible, const Marks& unwanted);

  /// With no cases.
  Find straight();
  /// With cases, which may have cases of their own. It is for when there is no straight chain. It
  /// gives up after about three times so many of the propagator's ticks.
  Find branching(std::uint64_t ticks);
  /// A straight chain against one candidate, in which these wide premises may take part.
  Find against(Literal candidate, const Uses& wide);

 private:
  struct Lead {
    Chain outline;
    double gain;
    /// A guess at how hard it is to refute.
    double cost;
  };
  /// A way to share out a slot's values, with a guess at the work that its cases leave.
  struct Split {
    int slot = 0;
    std::vector<Mask> cases{};
    double work = std::numeric_limits<double>::infinity();
  };

  [[nodiscard]] double progress(const Marks& before, const Marks& after) const;
  double gain_from(int slot, Mask values);
  Find best_of(std::vector<Lead> leads, Propagator& propagator);
  Find straight_with(Propagator& propagator);
  Split best_split(const Marks& marks);
  bool refute(Chain& outline, Marks marks, int& splits);

  const Parts& parts_;
  const Notes& notes_;
  const Marks& possible_;
  const Marks& unwanted_;
  Propagator quick_;
  Slots open_;
};

}  // namespace nobodyhome::explain
