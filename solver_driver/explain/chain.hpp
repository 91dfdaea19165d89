#pragma once

#include "solver_driver/explain/propagator.hpp"

namespace nobodyhome::explain {

/// How a supposition leads to a contradiction, one part at a time.
struct Chain {
  struct Link {
    Part* part;
    /// Those whose loss matters later.
    Slots slots;
  };

  /// That the slot has one of these values.
  int slot;
  Mask supposed;
  std::vector<Link> links{};
  /// The part that then cannot hold. With none, there are cases.
  Part* broken = nullptr;
  /// They share out what one slot then has.
  std::vector<Chain> cases{};

  /// About as many as the statements that it takes to tell.
  [[nodiscard]] double length(const Premises& premises) const;
  /// Whether it leads to a contradiction from these marks too.
  [[nodiscard]] bool refutes(Marks marks) const;
};

/// Fills in the links of a chain that has only its suppositions, with no more than it needs. The
/// propagator must find each of its ends broken.
Chain traced(const Chain& outline, const Marks& marks, Propagator& propagator);

/// What it rules out, with its words.
Finding finding_for(const Chain& chain, const Premises& premises, const Notes& notes);

}  // namespace nobodyhome::explain
