#pragma once

#include "encoder/formula/formula.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/cp/depth_first.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

/// The search by filters, for a puzzle, and in re-checked solutions. The puzzle must outlive it,
/// but its model need not.
class DomainSearch {
 public:
  /// Throws Stopped.
  explicit DomainSearch(const StatedPuzzle& stated, Passes passes = Passes::all());
  DomainSearch(const DomainSearch&) = delete;
  DomainSearch& operator=(const DomainSearch&) = delete;
  ~DomainSearch() = default;

  /// None if some of the puzzle's constraints have no filter.
  [[nodiscard]] cp::DepthFirstSearch* engine() { return search_ ? &*search_ : nullptr; }

  /// Adds solutions that are not in the list, until it has `most` or the engine's ticks get to the
  /// limit. The outcome is unsatisfiable if there are no more.
  Outcome collect(std::vector<Solution>& solutions, std::size_t most, std::uint64_t tick_limit);

 private:
  Checker checker_;
  Variables variables_;
  Differences differences_;
  std::optional<cp::DepthFirstSearch> search_;
};

}  // namespace nobodyhome
