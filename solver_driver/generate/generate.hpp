#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/diagnostic.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "encoder/rules/catalog.hpp"
#include "nobodyhome/solution.hpp"
#include "solver_driver/explain/rating.hpp"
#include "solver_driver/generate/draft.hpp"
#include "solver_driver/generate/symmetry.hpp"

namespace nobodyhome {

struct GenerateRequest {
  /// Puzzle number k, from 0, is the one that the seed plus k gives.
  std::uint64_t seed = 0;
  std::uint64_t puzzles = 1;
  /// A value that the solution must have, though the puzzle does not state it.
  std::optional<Pin> pin{};
  Symmetry symmetry = Symmetry::none;
  /// Counts the template's own givens too.
  std::optional<int> max_givens{};
  int jobs = 1;
  /// The kinds of clue to add. With none, it adds givens.
  std::vector<Named> kinds{};
  std::optional<explain::Level> level{};
};

struct Generated {
  Puzzle puzzle;  ///< Always unique.
  Solution solution;
  std::uint64_t seed;
  int givens;
  /// Whether it is minimal and within the most givens.
  bool complete;
};

struct GenerateResult {
  bool complete = false;
  /// Set, with the reason, if no puzzle can meet the request.
  std::optional<Diagnostic> impossible{};
  /// Set, with what was tried, if it gave up without knowing that.
  std::optional<Diagnostic> not_found{};
};

/// Adds clues to a template, which keeps all its own clues. Hands over each puzzle in turn.
GenerateResult generate(const Puzzle& base, const GenerateRequest& request,
                        const std::function<void(const Generated&)>& on_puzzle,
                        const Cancellation& cancellation = {});

}  // namespace nobodyhome
