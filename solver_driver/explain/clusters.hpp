#pragma once

#include "encoder/base/cancellation.hpp"
#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::explain {

/// By variable: whether a candidate is known to be in a solution, so that nothing can forbid it.
using Possible = std::vector<bool>;

/// Sets of premises that lie close together, each of which is asked what it forbids.
class Clusters {
 public:
  enum class Size {
    one,       ///< A clue or an instance, on few slots.
    one_wide,  ///< One on many.
    two,       ///< A clue with a house or with another clue.
    several,   ///< A clue with all its houses, or a house with all its clues.
  };

  Clusters(Premises& premises, Size size, Cancellation cancellation);

  /// What the first of them forbids that forbids anything, trying first those with few candidates.
  /// It may have uses to spare. Throws Stopped.
  Find next(const Notes& notes, const Possible& possible);

 private:
  struct Cluster {
    Uses uses;
    Slots slots;
    /// Ways to fill its slots, which vouch for their candidates while they last.
    std::vector<Literals> fillings{};
    /// The change after which it last forbade nothing.
    int barren_at = -1;
  };

  void add(Uses uses);
  void add_around(int premise, Size size);
  Literals forbidden_by(Cluster& cluster, const Notes& notes, const Possible& possible);

  Premises& premises_;
  Cancellation cancellation_;
  std::vector<Cluster> clusters_;
};

}  // namespace nobodyhome::explain
