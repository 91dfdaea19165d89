#include "solver_driver/generate/paring.hpp"

#include <fmt/format.h>

#include "encoder/rules/catalog.hpp"
#include "solver_driver/explain/steps.hpp"
#include "solver_driver/search/clue_selectors.hpp"

namespace nobodyhome {

Puzzle with_groups(Puzzle puzzle, std::span<const std::vector<Clue>> groups) {
  for (const std::vector<Clue>& group : groups)
    puzzle.clues.insert(puzzle.clues.end(), group.begin(), group.end());
  sort_clues(puzzle);
  return puzzle;
}

std::optional<Pared> pare_down(const Puzzle& base, const ClueGroups& groups,
                               const Solution& solution, std::optional<int> conflict_limit,
                               const Cancellation& cancellation) {
  Puzzle full = base;
  for (const std::vector<Clue>& group : groups)
    full.clues.insert(full.clues.end(), group.begin(), group.end());
  ClueSelectors board(full, cancellation);
  board.block(solution);
  const auto is_unique = [&](const ClueSet& clues, std::optional<int> limit) {
    const Found other = board.find(clues, limit).found;
    if (other.unknown()) cancellation.throw_if_stopped();
    return other.none();
  };
  ClueSet on = local_clues(full);
  if (!is_unique(on, std::nullopt)) return std::nullopt;
  ClueGroups kept;
  ClueGroups spare;
  std::size_t first = base.clues.size();
  for (const std::vector<Clue>& group : groups) {
    cancellation.report_progress(fmt::format("dropping clues, {} left", on.size()));
    ClueSet fewer = on;
    std::erase_if(fewer,
                  [&](std::size_t clue) { return clue >= first && clue < first + group.size(); });
    first += group.size();
    const bool is_spare = is_unique(fewer, conflict_limit);
    (is_spare ? spare : kept).push_back(group);
    if (is_spare) on = std::move(fewer);
  }
  return Pared{with_groups(base, kept), solution, std::move(spare)};
}

// By bisection, since more clues mostly make a puzzle easier.
std::optional<Puzzle> at_level(Pared pared, explain::Level level, Random& random,
                               const Cancellation& cancellation) {
  random.shuffle(pared.spare);
  std::optional<Puzzle> best;
  for (std::size_t fewest = 0, end = pared.spare.size() + 1; fewest < end;) {
    const std::size_t middle = (fewest + end - 1) / 2;
    Puzzle puzzle = with_groups(pared.puzzle, std::span(pared.spare).first(middle));
    const explain::Level found = explain::level_up_to(puzzle, pared.solution, level, cancellation);
    if (found == level) best = std::move(puzzle);
    found > level ? fewest = middle + 1 : end = middle;
  }
  return best;
}

}  // namespace nobodyhome
