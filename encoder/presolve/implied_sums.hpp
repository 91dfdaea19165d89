#pragma once

#include "encoder/model/differences.hpp"

namespace nobodyhome {

/// Some houses less some known sums: the innies add up to the outies plus `surplus`.
struct Balance {
  Vars innies{};
  Vars outies{};
  int surplus = 0;
  /// As places in `Differences::houses`.
  Range houses{};
  /// The conditions and the sources of the sums.
  Truths conditions{};
  std::vector<int> sources{};
};

/// Those with few innies and outies, for each run of houses that do not overlap.
std::vector<Balance> balances_in(const Model& model, const Differences& differences);

/// Adds the sums that follow from known sums and whole houses together, which a SAT solver is slow
/// to find by itself: a setter's "innies and outies". Each binds only under the conditions of the
/// sums that it rests on.
void add_implied_sums(Model& model, const Differences& differences);

}  // namespace nobodyhome
