#pragma once

#include "encoder/base/cancellation.hpp"
#include "solver_driver/explain/premises.hpp"

namespace nobodyhome::explain {

/// What one premise does to one slot under a supposition.
struct Link {
  Use use;
  int slot;
  /// It takes away only the values that later links need gone.
  std::vector<int> lost{};
  std::vector<int> left{};
};

/// How a supposition leads to a contradiction, one premise at a time.
struct Chain {
  Literal supposed;
  std::vector<Link> links{};
  /// The premise that then cannot hold. With none, there are cases.
  std::optional<Use> broken{};
  /// If that is a house: a digit with no place in it, or one that is there twice.
  std::optional<Digit> missing{};
  std::optional<Digit> repeated{};
  /// One for each candidate that some slot then has.
  std::vector<Chain> cases{};
};

/// Nothing if the uses forbid the candidate only after more than one split into cases. Throws
/// Stopped.
std::optional<Chain> chain_against(Literal candidate, Premises& premises, const Uses& uses,
                                   const Notes& notes, const Cancellation& cancellation);

}  // namespace nobodyhome::explain
