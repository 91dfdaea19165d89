#pragma once

#include <functional>

#include "encoder/base/cancellation.hpp"
#include "nobodyhome/verdict.hpp"
#include "solver_driver/explain/rating.hpp"
#include "solver_driver/explain/summary.hpp"
#include "solver_driver/search/effort.hpp"

namespace nobodyhome::explain {

struct Walk {
  enum class End { solved, stuck, no_solution, stopped, reached_its_goal, has_a_false_goal };

  End end = End::stopped;
  /// Whether the puzzle has no solution, one or several, if that was found.
  Status status = Status::unknown;
  Summary summary{};
  /// Of the steps so far.
  double rating = 0;
  /// The first of the hardest.
  std::optional<Deduction> hardest{};
  /// As the last step left them.
  Notes notes;
  /// A solution that breaks a goal.
  std::optional<Solution> counterexample{};
};

struct WalkOptions {
  /// Sees a step, and the notes before it. Without it, only the hardest step is put into words. The
  /// steps of a draft with no goal come as they are found, and all others at the end.
  std::function<void(const Deduction&, const Notes&)> on_step{};
  /// Comes before the steps, if they come at the end.
  std::function<void(const Summary&)> on_summary{};
  /// With a goal: the candidates that are to be ruled out.
  std::optional<Literals> unwanted{};
  /// For a puzzle in fog.
  Sight* sight = nullptr;
};

/// Whether the rating was fitted to people's times on puzzles of its size.
bool is_calibrated(const Puzzle& puzzle);

/// Solves as a person would, for as long as anything follows. The puzzle must outlive the result.
Walk walk_through(const Puzzle& puzzle, const WalkOptions& options,
                  const Cancellation& cancellation, const Effort& effort = {});

/// The level of a unique puzzle with that solution, or once it is well past `ceiling`, some level
/// above that. Throws Stopped.
Level level_up_to(const Puzzle& puzzle, const Solution& solution, Level ceiling,
                  const Cancellation& cancellation);

/// For each slot, the values that singles, pointing, subsets and one clue at a time leave of a
/// solver's entries. Nothing if those steps meet a contradiction. Throws Stopped.
std::optional<std::vector<std::vector<int>>> after_simple_steps(const Puzzle& puzzle,
                                                                const Literals& ruled_out,
                                                                const Cancellation& cancellation);

struct Hint {
  bool is_solvable = true;
  /// Slots whose entries are in no solution. If each is in some, a minimal set that clash.
  Slots mistakes{};
  bool mistakes_clash = false;
  /// The next step, after any facts that it cites. None after a mistake, or if nothing more
  /// follows.
  std::vector<Deduction> steps{};
  bool is_solved = false;
  /// For each slot, the values that the step argues from.
  std::vector<std::vector<int>> values{};
};

/// For a solver whose entries rule out these candidates. Where one is left, it counts as placed.
/// Throws Stopped.
Hint hint_for(const Puzzle& puzzle, const Literals& ruled_out, Sight* sight,
              const Cancellation& cancellation, const Effort& effort = {});

}  // namespace nobodyhome::explain
