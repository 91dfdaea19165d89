#include "solver_driver/queries/drafting/fix.hpp"

#include <fmt/format.h>

#include "encoder/cnf/integer.hpp"
#include "solver_driver/search/clue_selectors.hpp"

namespace nobodyhome {
namespace {

// The implicit hitting set algorithm for MaxSAT. Each conflict must lose a clue or a gap, so the
// fewest erasures that meet all conflicts so far are tried next.
class Mender {
 public:
  Mender(const Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort)
      : puzzle_(puzzle), cancellation_(cancellation), effort_(effort), index_(puzzle) {
    for (const std::size_t clue : local_clues(puzzle)) {
      if (is_a_clue_of_its_own(puzzle.clues[clue])) erasable_.push_back(clue);
    }
    for (const Rule* rule : index_.language_rules())
      counted_.insert(rule->statement->counted.begin(), rule->statement->counted.end());
  }

  void run(Fix& fix) {
    while (!best_ || fix.at_least < best_->size()) {
      cancellation_.report_progress(fmt::format("at least {} clues must go", fix.at_least));
      const std::optional<ClueSet> erased = meeting_all(fix.at_least);
      if (!erased && !meeting_all(erasable_.size())) break;
      fix.at_least += erased ? 0 : 1;
      if (erased) erase_until_solvable(*erased, fix);
    }
    fix.complete = true;
  }

 private:
  [[nodiscard]] bool leaves_a_gap(std::size_t clue) const {
    return index_.gaps_matter(*puzzle_.clues[clue].rule);
  }
  static Literal erasure_of(std::size_t clue) {
    return Literal::of_variable(static_cast<int>(clue) + 1);
  }

  std::optional<ClueSet> meeting_all(std::size_t most) {
    Cnf cnf(static_cast<int>(puzzle_.clues.size()) + 1, Cnf::Style::reduced);
    std::set<Literal> named;
    for (const Literals& conflict : conflicts_) {
      cnf.add(conflict);
      std::ranges::copy_if(conflict, std::inserter(named, named.end()),
                           std::not_fn(&Literal::negated));
    }
    Integers ones;
    for (const Literal one : named) ones.push_back(Integer(1).only_if(cnf, one));
    if (most < ones.size()) sum_within(cnf, ones, at_most(static_cast<int>(most)));
    const SatAnswer answer =
        Solver(cnf, static_cast<int>(puzzle_.clues.size()), cancellation_).solve();
    if (answer.outcome == Outcome::unknown) throw Stopped();
    if (answer.outcome == Outcome::unsatisfiable) return std::nullopt;
    ClueSet erased;
    for (const Literal one : answer.true_variables) {
      if (named.contains(one)) erased.push_back(one.variable() - 1);
    }
    return erased;
  }

  // A new gap changes what other rules mean, so it needs a new formula.
  void load_without(const ClueSet& gaps) {
    if (board_ && gaps == gaps_) return;
    gaps_ = gaps;
    Puzzle rest = puzzle_.with_clues({});
    places_.clear();
    for (std::size_t clue = 0; clue < puzzle_.clues.size(); ++clue) {
      if (std::ranges::binary_search(gaps, clue)) continue;
      places_.push_back(clue);
      rest.clues.push_back(puzzle_.clues[clue]);
    }
    loaded_ = local_clues(rest);
    board_ = std::make_unique<ClueSelectors>(rest, cancellation_, effort_);
  }

  // Nothing if there is a solution without the erased clues. Otherwise it keeps the conflict, and
  // gives its clues.
  std::optional<ClueSet> conflict_without(const ClueSet& erased) {
    constexpr int conflicts_per_drop = 300;
    ClueSet gaps;
    std::ranges::copy_if(erased, std::back_inserter(gaps),
                         [&](std::size_t clue) { return leaves_a_gap(clue); });
    load_without(gaps);
    ClueSet on = loaded_;
    std::erase_if(
        on, [&](std::size_t clue) { return std::ranges::binary_search(erased, places_[clue]); });
    const ClueSelectors::Result result = board_->find(on);
    if (result.found.unknown()) throw Stopped();
    if (result.found) return std::nullopt;
    ClueSet core = result.core;
    for (const std::size_t clue : result.core) {
      if (!std::ranges::binary_search(core, clue)) continue;
      if (const ClueSelectors::Result fewer = board_->find(without(core, clue), conflicts_per_drop);
          fewer.found.none())
        core = fewer.core;
    }

    // A statement that reads the clues of a kind may be eased by erasing any of them.
    ClueSet blamed;
    for (const std::size_t clue : on) {
      const bool is_blamed = std::ranges::binary_search(core, clue) ||
                             counted_.contains(puzzle_.clues[places_[clue]].rule);
      if (is_blamed && std::ranges::binary_search(erasable_, places_[clue]))
        blamed.push_back(places_[clue]);
    }
    Literals& conflict = conflicts_.emplace_back();
    for (const std::size_t clue : blamed) conflict.push_back(erasure_of(clue));
    for (const std::size_t gap : gaps) conflict.push_back(~erasure_of(gap));
    return blamed;
  }

  // Greedily, which both meets further conflicts and gives an answer early.
  void erase_until_solvable(ClueSet erased, Fix& fix) {
    const auto blame = [&](std::size_t clue) {
      return std::ranges::count_if(conflicts_, [&](const Literals& conflict) {
        return std::ranges::count(conflict, erasure_of(clue)) > 0;
      });
    };
    while (const std::optional<ClueSet> clash = conflict_without(erased)) {
      if (clash->empty() || (best_ && erased.size() + 1 >= best_->size())) return;
      const std::size_t clue = *std::ranges::max_element(*clash, {}, blame);
      erased.insert(std::ranges::lower_bound(erased, clue), clue);
    }
    keep(erased, fix);
    for (const std::size_t clue : ClueSet(erased)) {
      if (erased.size() > fix.at_least && !conflict_without(without(erased, clue)))
        keep(erased = without(erased, clue), fix);
    }
  }

  void keep(const ClueSet& erased, Fix& fix) {
    best_ = erased;
    fix.remove.emplace();
    for (const std::size_t clue : erased) fix.remove->push_back(puzzle_.clues[clue]);
  }

  const Puzzle& puzzle_;
  const Cancellation& cancellation_;
  const Effort& effort_;
  ClueIndex index_;
  ClueSet erasable_;
  std::set<const Rule*> counted_;
  /// Clauses on which clues are erased.
  std::vector<Literals> conflicts_;
  std::optional<ClueSet> best_;

  std::unique_ptr<ClueSelectors> board_;
  ClueSet gaps_;
  /// Of the board's clues: those with switches, and where each stands in the puzzle.
  ClueSet loaded_;
  ClueSet places_;
};

}  // namespace

Fix fewest_to_erase(const Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort) {
  Fix fix;
  try {
    Mender(puzzle, cancellation, effort).run(fix);
  } catch (const Stopped&) {
    fix.complete = false;
  }
  return fix;
}

}  // namespace nobodyhome
