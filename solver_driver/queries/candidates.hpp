#pragma once

#include <set>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/model/fingerprint.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "nobodyhome/solution.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome {

/// What the search for one draft's candidates leaves for the next draft.
struct Carryover {
  /// Any lists of numbers will do, since each is checked before it is used.
  std::vector<Solution> solutions{};
  /// Variables that are false in every solution of the model with this fingerprint. This is
  /// trusted.
  std::vector<int> refuted{};
  std::optional<Fingerprint> fingerprint{};
};

/// What stands in some solution. If not complete, there may be more.
struct Candidates {
  /// For each slot but those of helpers. The cells come first, in reading order.
  std::vector<std::vector<int>> values;
  /// In the same shape: what stands in no solution. Values in neither list are still open.
  std::vector<std::vector<int>> impossible{};
  /// Where cells may have two digits: for each, its first and second digits together. These come
  /// from the solutions that were met, which show all if each second digit is an unknown of its
  /// own.
  std::vector<std::set<Digit>> held{};
  int solutions_seen = 0;
  bool complete = false;
  /// Only if an earlier one was given.
  Carryover carryover{};
};

struct CandidateOptions {
  /// Of another draft, or an empty one.
  std::optional<Carryover> earlier{};
  /// Hears what is known, a few times a second while that changes.
  std::function<void(const Candidates&)> on_change{};
};

Candidates candidates(const Puzzle& puzzle, const Cancellation& cancellation = {},
                      const Effort& effort = {}, const CandidateOptions& options = {});

}  // namespace nobodyhome
