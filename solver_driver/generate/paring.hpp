#pragma once

#include "solver_driver/explain/rating.hpp"
#include "solver_driver/generate/draft.hpp"

namespace nobodyhome {

/// Clues that are given or not together.
using ClueGroups = std::vector<std::vector<Clue>>;

/// A unique puzzle, and further clues that are true of its solution.
struct Pared {
  Puzzle puzzle;
  Solution solution;
  ClueGroups spare{};
};

Puzzle with_groups(Puzzle puzzle, std::span<const std::vector<Clue>> groups);

/// Adds all the groups to the base, and drops each in turn if the solution stays unique. With a
/// limit on conflicts, a group stays if that is too hard to show. Nothing if even all of them leave
/// another solution. Throws Stopped.
std::optional<Pared> pare_down(const Puzzle& base, const ClueGroups& groups,
                               const Solution& solution, std::optional<int> conflict_limit,
                               const Cancellation& cancellation);

/// Puts back as few spare groups as it finds will bring the puzzle down to the level. Nothing if
/// it is easier already, or if they take it past the level. Throws Stopped.
std::optional<Puzzle> at_level(Pared pared, explain::Level level, Random& random,
                               const Cancellation& cancellation);

}  // namespace nobodyhome
