#include "solver_driver/queries/drafting/redundant.hpp"

#include <fmt/format.h>

#include <memory>

#include "solver_driver/queries/solve.hpp"
#include "solver_driver/search/clue_selectors.hpp"

namespace nobodyhome {
namespace {

// Finding the most clues that can go together is exponential, so it gets a fixed budget.
constexpr std::size_t most_spare_to_search = 40;
constexpr int search_calls = 2000;
constexpr int conflicts_per_search_call = 1000;

ClueSet with(ClueSet clues, std::size_t clue) {
  clues.insert(std::ranges::lower_bound(clues, clue), clue);
  return clues;
}

std::vector<Clue> select(const Puzzle& puzzle, const ClueSet& clues, bool inside) {
  std::vector<Clue> selected;
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    if (std::ranges::binary_search(clues, i) == inside) selected.push_back(puzzle.clues[i]);
  }
  return selected;
}

// Says whether the puzzle keeps its one solution without some of its clues.
class DropTest {
 public:
  DropTest(const Puzzle& puzzle, Solution solution, const Cancellation& cancellation)
      : puzzle_(puzzle),
        solution_(std::move(solution)),
        cancellation_(cancellation),
        local_(local_clues(puzzle)) {
    const ClueIndex index(puzzle);
    for (const Clue& clue : puzzle.clues) leaves_gap_.push_back(index.gaps_matter(*clue.rule));
    any_leaves_a_gap_ = std::ranges::count(leaves_gap_, true) > 0;
  }

  [[nodiscard]] bool any_leaves_a_gap() const { return any_leaves_a_gap_; }

  /// Gives nothing if the limit on conflicts was reached. Throws Stopped.
  std::optional<bool> can_drop(const ClueSet& dropped, std::optional<int> conflict_limit = {}) {
    cancellation_.throw_if_stopped();
    ClueSet gaps = dropped;
    std::erase_if(gaps, [&](std::size_t clue) { return !leaves_gap_[clue]; });
    if ((!board_ || gaps != gaps_) && !load_without(gaps)) return false;

    ClueSet active;
    for (const std::size_t clue : local_) {
      if (std::ranges::binary_search(dropped, clue)) continue;
      active.push_back(clue - (std::ranges::lower_bound(gaps, clue) - gaps.begin()));
    }
    if (core_ && std::ranges::includes(active, *core_)) return true;
    const ClueSelectors::Result other = board_->find(active, conflict_limit);
    if (other.found.none()) core_ = other.core;
    if (!other.found.unknown()) return other.found.none();
    cancellation_.throw_if_stopped();
    return std::nullopt;
  }

 private:
  // A new gap changes what other rules mean, so it needs a new formula. Returns false if the
  // solution does not fit the gaps.
  bool load_without(const ClueSet& gaps) {
    const Puzzle rest = puzzle_.with_clues(select(puzzle_, gaps, false));
    const Solution identity = identity_in(rest, solution_);
    if (!Checker(rest).accepts(solution_) &&
        (identity == solution_ || completions_of(rest, identity, 1, cancellation_).empty()))
      return false;
    board_ = std::make_unique<ClueSelectors>(rest, cancellation_);
    board_->block(solution_);
    gaps_ = gaps;
    core_.reset();
    return true;
  }

  const Puzzle& puzzle_;
  Solution solution_;
  const Cancellation& cancellation_;
  ClueSet local_;
  std::vector<bool> leaves_gap_;
  bool any_leaves_a_gap_ = false;
  ClueSet gaps_;
  std::unique_ptr<ClueSelectors> board_;
  std::optional<ClueSet> core_;  // Clues of the loaded puzzle that make it unique.
};

// A new gap can make a clue spare that was not, so with gaps this goes round until nothing changes.
void drop_all_possible(DropTest& test, const ClueSet& clues, ClueSet& dropped,
                       const Cancellation& cancellation) {
  for (bool again = true; again;) {
    again = false;
    for (const std::size_t clue : clues) {
      if (std::ranges::binary_search(dropped, clue) || test.can_drop(with(dropped, clue)) != true)
        continue;
      dropped = with(dropped, clue);
      again = test.any_leaves_a_gap();
      cancellation.report_progress(fmt::format("{} clues dropped", dropped.size()));
    }
  }
}

// Branch and bound. Returns whether it looked at everything.
bool drop_more(DropTest& test, std::span<const std::size_t> open, const ClueSet& dropped,
               ClueSet& best, int& calls_left) {
  if (dropped.size() > best.size()) best = dropped;
  bool exhaustive = true;
  for (; dropped.size() + open.size() > best.size(); open = open.subspan(1)) {
    if (--calls_left < 0) return false;
    const ClueSet more = with(dropped, open.front());
    const std::optional<bool> possible = test.can_drop(more, conflicts_per_search_call);
    if (!possible || (*possible && !drop_more(test, open.subspan(1), more, best, calls_left)))
      exhaustive = false;
  }
  return exhaustive;
}

}  // namespace

Redundancy redundant(const Puzzle& puzzle, bool minimize, const Cancellation& cancellation) {
  const Verdict verdict = solve(puzzle, cancellation);
  Redundancy result{verdict.status};
  if (verdict.status != Status::unique) return result;

  DropTest test(puzzle, verdict.solutions.front(), cancellation);
  const ClueSet clues = local_clues(puzzle);
  ClueSet spare;
  ClueSet dropped;
  try {
    for (const std::size_t clue : clues) {
      cancellation.report_progress("trying without " + describe(puzzle.clues[clue]));
      if (test.can_drop({clue}) == true) spare.push_back(clue);
    }
    if (minimize) {
      const ClueSet& droppable = test.any_leaves_a_gap() ? clues : spare;
      drop_all_possible(test, droppable, dropped, cancellation);
      int calls_left = spare.size() <= most_spare_to_search ? search_calls : 0;
      const bool exhaustive = drop_more(test, spare, {}, dropped, calls_left);
      result.most = exhaustive && !test.any_leaves_a_gap();
      if (!result.most) drop_all_possible(test, droppable, dropped, cancellation);
    }
    result.complete = true;
  } catch (const Stopped&) {
    result.complete = false;
  }
  result.spare = select(puzzle, spare, true);
  result.dropped = select(puzzle, dropped, true);
  result.kept = select(puzzle, dropped, false);
  return result;
}

}  // namespace nobodyhome
