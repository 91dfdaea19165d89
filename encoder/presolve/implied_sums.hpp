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

/// More than this slow a SAT solver down.
inline constexpr std::size_t most_innies_in_clauses = 4;

/// Runs of houses that do not overlap, less some known sums, where that leaves at most so many
/// variables: a setter's "innies and outies", which a search is slow to find by itself.
std::vector<ImpliedSum> innies_in(const Model& model, const Differences& differences,
                                  std::size_t most_vars = most_innies_in_clauses);

}  // namespace nobodyhome
