#include "solver_driver/queries/drafting/why.hpp"

#include <fmt/format.h>

#include "encoder/base/random.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/search/clue_selectors.hpp"

namespace nobodyhome {
namespace {

// The search for a small conflict is a bonus, so it gets a fixed budget.
constexpr int bonus_calls = 60;
constexpr int conflicts_per_bonus_call = 60;
constexpr std::size_t largest_sought = 4;
constexpr std::size_t most_clues_for_a_bonus = 2000;

bool contains(const ClueSet& clues, std::size_t clue) {
  return std::ranges::count(clues, clue) > 0;
}

// Extends `chosen` by at most `room` clues, so that it has one from each of the sets.
bool hit_all(const std::vector<ClueSet>& sets, std::size_t room, ClueSet& chosen, int& steps_left) {
  const auto missed = std::ranges::find_if(sets, [&](const ClueSet& set) {
    return std::ranges::find_first_of(set, chosen) == set.end();
  });
  if (missed == sets.end()) return true;
  for (const std::size_t clue : *missed) {
    if (room == 0 || --steps_left < 0) break;
    chosen.push_back(clue);
    if (hit_all(sets, room - 1, chosen, steps_left)) return true;
    chosen.pop_back();
  }
  return false;
}

// Looks for a core smaller than the best so far. A solution of some clues breaks others, and every
// conflict must have one of those, so the fewest clues that meet all such sets are tried next.
class SmallCoreSearch {
 public:
  SmallCoreSearch(ClueSelectors& board, ClueSet all, ClueSet core)
      : board_(board), all_(std::move(all)), best_(std::move(core)) {}

  void try_clues(const ClueSet& clues) { find(clues); }

  ClueSet run() {
    int steps_left = 20'000;
    for (std::size_t size = 0;
         size < best_.size() && size <= largest_sought && calls_ < bonus_calls;) {
      ClueSet chosen;
      if (hit_all(broken_sets_, size, chosen, steps_left)) {
        satisfy_many_with(chosen);
      } else {
        ++size;
      }
    }
    return best_;
  }

 private:
  ClueSelectors::Result find(const ClueSet& clues) {
    ++calls_;
    ClueSelectors::Result result = board_.find(clues, conflicts_per_bonus_call);
    if (result.found) broken_sets_.push_back(board_.broken_by(result.found.solution));
    if (result.found.none() && result.core.size() < best_.size()) best_ = result.core;
    return result;
  }

  void satisfy_many_with(const ClueSet& kept) {
    for (ClueSet clues = all_; calls_ < bonus_calls;) {
      const ClueSelectors::Result result = find(clues);
      ClueSet suspects = result.found.none() ? result.core : clues;
      std::erase_if(suspects, [&](std::size_t clue) { return contains(kept, clue); });
      if (result.found || suspects.empty()) return;
      random_.shuffle(suspects);
      suspects.resize(result.found.none() ? 1 : (suspects.size() + 2) / 3);
      std::ranges::sort(suspects);
      std::erase_if(clues,
                    [&](std::size_t clue) { return std::ranges::binary_search(suspects, clue); });
    }
  }

  ClueSelectors& board_;
  ClueSet all_;
  ClueSet best_;
  std::vector<ClueSet> broken_sets_;
  Random random_{1};
  int calls_ = 0;
};

ClueSet small_core(ClueSelectors& board, const Puzzle& puzzle, ClueSet core) {
  const ClueSet all = local_clues(puzzle);
  if (all.size() > most_clues_for_a_bonus) return core;
  SmallCoreSearch search(board, all, std::move(core));
  const std::vector<Violation> visible = Checker(puzzle).violations(givens_of(puzzle));
  const auto plainest =
      std::ranges::min_element(visible, {}, [](const Violation& v) { return v.cells.size(); });
  if (plainest != visible.end()) {
    const Cells cells = distinct(plainest->cells);
    ClueSet involved = all;
    std::erase_if(involved, [&](std::size_t clue) {
      return !std::ranges::includes(cells, distinct(puzzle.clues[clue].cells));
    });
    search.try_clues(involved);
  }
  return search.run();
}

// Asks whether clues contradict each other. The answers are the same for any number of jobs: once
// one job has failed to answer quickly, all take part, and their cores only save later questions.
class Inquiry {
 public:
  Inquiry(ClueSelectors& board, int patience) : board_(board), patience_(patience) {}

  [[nodiscard]] bool is_hard() const { return hard_; }
  /// The last clues that were shown to contradict each other.
  [[nodiscard]] const ClueSet& core() const { return core_.value(); }

  /// If they do, it may drop some that are not needed for that.
  Outcome ask(ClueSet& clues) {
    if (!hard_) {
      const ClueSelectors::Result result = board_.find(clues, patience_);
      if (result.found.none()) core_ = clues = result.core;
      hard_ = result.found.unknown();
      if (!hard_) return result.found.outcome;
    }
    if (core_ && std::ranges::includes(clues, *core_)) return Outcome::unsatisfiable;
    const ClueSelectors::Result result = board_.find(clues);
    if (result.found.none()) core_ = result.core;
    return result.found.outcome;
  }

 private:
  ClueSelectors& board_;
  int patience_;
  bool hard_ = false;
  std::optional<ClueSet> core_;
};

// Both return whether they got to the end.
bool drop_clues(Inquiry& inquiry, ClueSet& core, const Cancellation& cancellation) {
  for (const std::size_t clue : ClueSet(core)) {
    if (!contains(core, clue)) continue;
    cancellation.report_progress(fmt::format("narrowing a conflict of {} clues", core.size()));
    ClueSet rest = without(core, clue);
    const Outcome outcome = inquiry.ask(rest);
    if (outcome == Outcome::unsatisfiable) core = std::move(rest);
    if (outcome != Outcome::unknown) continue;
    if (inquiry.core().size() < core.size()) core = inquiry.core();
    return false;
  }
  return true;
}

bool rests_on(const Clue& clue, const Rule& rule) {
  return !clue.muted && std::ranges::count(clue.rule->needs.rules, &rule) > 0;
}

bool drop_rules(Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort) {
  // Backwards, since a rule comes after those that it rests on.
  for (auto i = std::ssize(puzzle.clues) - 1; i >= 0; --i) {
    const Rule& rule = *puzzle.clues[i].rule;
    if (rule.shape != Shape::whole_grid || rule.is_declaration() ||
        std::ranges::any_of(puzzle.clues, [&](const Clue& clue) { return rests_on(clue, rule); })) {
      continue;
    }
    cancellation.report_progress(fmt::format("trying without {}", rule.name));
    Puzzle relaxed = puzzle;
    relaxed.clues.erase(relaxed.clues.begin() + i);
    const auto formula =
        unless_stopped([&] { return encode_reduced(relaxed, {}, effort.passes, cancellation); });
    const Found found =
        formula ? Search(relaxed, cancellation, *formula, effort.jobs).find() : Found();
    if (found.unknown()) return false;
    if (found.none()) puzzle = std::move(relaxed);
  }
  return true;
}

}  // namespace

Conflict why(const Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort) {
  cancellation.report_progress("looking for a solution");
  const auto loaded =
      unless_stopped([&] { return std::make_unique<ClueSelectors>(puzzle, cancellation, effort); });
  if (!loaded) return {};
  ClueSelectors& board = **loaded;
  Inquiry inquiry(board, 2 * effort.patience);
  const ClueSet all = local_clues(puzzle);
  ClueSet core = all;
  Conflict conflict{inquiry.ask(core)};
  if (conflict.outcome != Outcome::unsatisfiable) return conflict;

  if (!inquiry.is_hard()) core = small_core(board, puzzle, core);
  conflict.minimal = drop_clues(inquiry, core, cancellation);
  Puzzle blamed = puzzle;
  for (const std::size_t clue : all)
    blamed.clues[clue].muted = !std::ranges::binary_search(core, clue);
  conflict.minimal = conflict.minimal && drop_rules(blamed, cancellation, effort);

  for (const std::size_t clue : core) conflict.clues.push_back(puzzle.clues[clue]);
  // The name of a rule on the whole grid stands for those that it needs too.
  std::vector<Clue> on_the_grid = blamed.clues;
  std::erase_if(on_the_grid, [](const Clue& clue) {
    return clue.rule->shape != Shape::whole_grid || clue.rule->is_declaration();
  });
  for (const Clue& clue : on_the_grid) {
    if (std::ranges::none_of(on_the_grid,
                             [&](const Clue& other) { return rests_on(other, *clue.rule); }))
      conflict.clues.push_back(clue);
  }
  for (Violation& violation : Checker(blamed).violations(givens_of(blamed))) {
    conflict.explanation.push_back(std::move(violation.message));
  }
  const bool only_givens = std::ranges::all_of(
      conflict.clues, [](const Clue& clue) { return clue.rule == &rules::given; });
  // A statement that reads the clues of a kind means something else without any of them.
  std::set<const Rule*> counted;
  const auto note_counted = [&](const Clue& clue) {
    if (const Statement* statement = clue.rule->statement)
      counted.insert(statement->counted.begin(), statement->counted.end());
  };
  std::ranges::for_each(conflict.clues, note_counted);
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->check.revalue == nullptr || only_givens) continue;
    conflict.explanation.push_back("This applies throughout: " + describe(clue));
    note_counted(clue);
  }
  for (const std::size_t clue : all) {
    if (!std::ranges::binary_search(core, clue) && counted.contains(puzzle.clues[clue].rule))
      conflict.clues.push_back(puzzle.clues[clue]);
  }
  return conflict;
}

}  // namespace nobodyhome
