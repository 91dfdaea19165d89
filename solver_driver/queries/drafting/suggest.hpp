#pragma once

#include <cstdint>

#include "encoder/base/cancellation.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/queries/counting/count.hpp"

namespace nobodyhome {

struct SuggestRequest {
  /// With none: givens, the kinds in use, and for a puzzle with no solution those that fill gaps.
  std::vector<Named> kinds{};
  /// How many to give.
  std::size_t most = 30;
  /// Counts stop here.
  std::uint64_t limit = 10'000;
  Effort effort{};
};

struct Suggestion {
  Clue clue;
  /// The solutions that it leaves, which are never none. If not complete, there may be more.
  Tally left;
  /// How many of the samples it is true of, if it was ranked by them.
  std::optional<int> hits{};
};

struct Suggestions {
  /// Those that leave the fewest solutions first.
  std::vector<Suggestion> best{};
  /// Of the puzzle as it is.
  Tally before{};
  /// If there were too many solutions to go through, by how many samples the clues were ranked.
  int samples = 0;
  /// Whether a negative rule speaks of the places without a clue, so that more clues may mend it.
  bool gaps_matter = false;
  /// For a kind in the language: a range in which no value was overlooked.
  std::optional<Range> tried{};
  /// Whether no value outside that range can fit.
  bool has_tried_all = true;
  /// Whether it got to the end.
  bool complete = false;
};

/// Clues to add. A unique puzzle gets none.
Suggestions suggest(const Puzzle& puzzle, const SuggestRequest& request,
                    const Cancellation& cancellation = {});

/// The clue of the puzzle that has this id, with each value that leaves a solution.
Suggestions suggest_values(const Puzzle& puzzle, ItemId asked, const SuggestRequest& request,
                           const Cancellation& cancellation = {});

}  // namespace nobodyhome
