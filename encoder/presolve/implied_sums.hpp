#pragma once

#include "encoder/model/differences.hpp"

namespace nobodyhome {

/// An equation that follows from the model wherever all the conditions hold.
struct ImpliedSum {
  Linear linear;
  Truths conditions;
};

void require_all(Model& model, const std::vector<ImpliedSum>& sums);

/// The bounds of a sum with no guards, given which of its variables differ.
Range reach_of(const Terms& terms, const Model& model, const Differences& differences);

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

/// More than this slow a SAT solver down.
inline constexpr std::size_t most_innies_in_clauses = 4;

/// Those with at most so many innies and outies, for each run of houses that do not overlap.
std::vector<Balance> balances_in(const Model& model, const Differences& differences,
                                 std::size_t most_vars = most_innies_in_clauses);

/// The same as equations, each once: a setter's "innies and outies", which a search is slow to find
/// by itself.
std::vector<ImpliedSum> innies_in(const Model& model, const Differences& differences,
                                  std::size_t most_vars = most_innies_in_clauses);

}  // namespace nobodyhome
