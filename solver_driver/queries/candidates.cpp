#include "solver_driver/queries/candidates.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "encoder/base/random.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/queries/candidate_ledger.hpp"
#include "solver_driver/sat/restarting_search.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {
namespace {

// Our own search asks for any open candidate while that is easy, and then for each in turn, so that
// one hard candidate does not hold up the others.
class OwnSearch {
 public:
  /// The grids are those of solutions, or were so for an earlier draft.
  OwnSearch(const Formula& formula, const std::vector<Solution>& grids,
            const Cancellation& cancellation, CandidateLedger& ledger)
      : search_(formula.cnf, formula.variables.count(), cancellation),
        cancellation_(cancellation),
        ledger_(ledger) {
    for (const Solution& grid : grids) remember(ledger.variables().facts_of(grid));
    if (ledger.has_a_solution()) search_.add(ledger.open());
  }

  /// Ends once it has spent `patience` ticks without finding a solution.
  void run(std::uint64_t first_budget, std::uint64_t patience) {
    const auto goes_on = [&] {
      return search_.ticks() - last_find_ < patience && !cancellation_.should_stop();
    };
    for (std::uint64_t budget = first_budget; !ledger_.open().empty() && goes_on(); budget *= 3) {
      while (goes_on() && !ledger_.open().empty() && explore(budget)) {
      }
      if (!ledger_.has_a_solution()) continue;
      for (const Literal candidate : open_in_any_order()) {
        if (ledger_.is_open(candidate) && goes_on()) ask(candidate, budget);
      }
    }
  }

 private:
  /// A way to look for the next solution, with how it has done lately.
  struct Tactic {
    /// What part of an earlier solution's unknowns it keeps.
    double kept;
    double candidates = 1;
    double ticks = 1;
  };

  void remember(Literals facts) {
    const Variables& variables = ledger_.variables();
    std::erase_if(facts,
                  [&](Literal fact) { return variables.slot_of(fact) <= variables.cells(); });
    if (!facts.empty()) unknowns_.push_back(std::move(facts));
  }

  Literals open_in_any_order() {
    Literals open = ledger_.open();
    random_.shuffle(open);
    return open;
  }

  // A shading, a loop or a set of regions is hard to find, but often takes many grids of digits. So
  // it tries whichever tactic has lately settled the most for its work. Returns false once the one
  // that keeps nothing has failed.
  bool explore(std::uint64_t budget) {
    constexpr double memory = 0.6;
    constexpr double hope = 0.1;
    constexpr double ticks_of_a_model = 20'000;
    constexpr std::uint64_t haste_of_the_others = 20;
    const auto yield = [](const Tactic& one) { return one.candidates / one.ticks; };
    Tactic& tactic =
        unknowns_.empty() ? tactics_.front() : *std::ranges::max_element(tactics_, {}, yield);
    const bool is_free = &tactic == &tactics_.front();
    Literals kept = is_free ? Literals() : random_.pick(unknowns_);
    std::erase_if(kept, [&](Literal /*fact*/) { return random_.fraction() >= tactic.kept; });
    random_.shuffle(kept);

    const std::uint64_t ticks = search_.ticks();
    const std::size_t open = ledger_.open().size();
    const Outcome outcome = ask(always, is_free ? budget : budget / haste_of_the_others, kept);
    tactic.candidates =
        memory * tactic.candidates + hope + static_cast<double>(open - ledger_.open().size());
    tactic.ticks =
        memory * tactic.ticks + ticks_of_a_model + static_cast<double>(search_.ticks() - ticks);
    return outcome == Outcome::satisfiable || !is_free;
  }

  Outcome ask(Literal assumption, std::uint64_t budget, Clause kept = {}) {
    const Literals preferred = ledger_.has_a_solution() ? open_in_any_order() : Literals();
    SatAnswer answer = search_.solve({assumption, budget, preferred, kept});
    if (answer.outcome == Outcome::satisfiable) {
      last_find_ = search_.ticks();
      ledger_.note_model(answer.true_variables);
      remember(std::move(answer.true_variables));
      // Each model must show something new. That denies no model to a candidate that is still open.
      search_.add(ledger_.open());
    }
    const bool is_refuted = answer.outcome == Outcome::unsatisfiable;
    ledger_.rule_out_if([&](Literal candidate) {
      return search_.refutes(candidate) ||
             (is_refuted && (assumption == always || assumption == candidate));
    });
    return answer.outcome;
  }

  RestartingSearch search_;
  const Cancellation& cancellation_;
  CandidateLedger& ledger_;
  Random random_{1};
  std::uint64_t last_find_ = 0;
  std::array<Tactic, 3> tactics_{Tactic{0}, Tactic{1}, Tactic{0.5}};
  /// Of each solution, all but its digits.
  std::vector<Literals> unknowns_;
};

// Each model must show something new, and is steered towards showing much.
void finish_with_cadical(Search& search, CandidateLedger& ledger) {
  for (const Literal candidate : ledger.impossible()) search.require(Literals{~candidate});
  for (bool is_steered = false;;) {
    if (ledger.has_a_solution() && !std::exchange(is_steered, true)) {
      for (const Literal fact : ledger.found()) search.prefer(~fact);
      for (const Literal candidate : ledger.open()) search.prefer(candidate);
    }
    search.require(ledger.open());
    const Found found = search.find();
    if (found.none()) ledger.rule_out_the_rest();
    if (!found) return;
    for (const Literal fact : ledger.note(found.solution)) search.prefer(~fact);
  }
}

// A new clue can add solutions, as under a negative rule. So what was refuted before still is only
// if the model has kept all its constraints.
void take_over(const Carryover& earlier, const std::optional<Fingerprint>& now,
               const Cancellation& cancellation, CandidateLedger& ledger) {
  for (const Solution& grid : earlier.solutions) {
    cancellation.throw_if_stopped();
    ledger.try_out(grid);
  }
  if (!now || !earlier.fingerprint || !now->implies(*earlier.fingerprint)) return;
  const std::set<int> refuted(earlier.refuted.begin(), earlier.refuted.end());
  ledger.rule_out_if([&](Literal candidate) { return refuted.contains(candidate.variable()); });
}

void search(StatedPuzzle& stated, const Effort& effort, std::vector<Solution> grids,
            CandidateLedger& ledger) {
  const Cancellation& cancellation = stated.model.cancellation();
  Literals facts = ledger.impossible();
  for (Literal& fact : facts) fact = ~fact;
  const Formula formula = encode_reduced(stated, facts, effort.passes);
  std::erase_if(grids, [&](const Solution& grid) { return !formula.variables.can_spell(grid); });
  constexpr std::uint64_t ticks_per_patience = 10'000;
  const std::uint64_t budget = ticks_per_patience * effort.patience;
  // CaDiCaL has no propagators, and is slower on unknown regions, so there ours has a longer try.
  const bool suits_ours = !formula.cnf.lazy_pieces().empty() || seeks_regions(stated.puzzle);
  OwnSearch(formula, grids, cancellation, ledger).run(budget, budget * (suits_ours ? 50 : 5));
  if (ledger.open().empty() || cancellation.should_stop()) return;
  Search cadical(stated.puzzle, cancellation, formula, effort.jobs);
  finish_with_cadical(cadical, ledger);
}

}  // namespace

Candidates candidates(const Puzzle& puzzle, const Cancellation& cancellation, const Effort& effort,
                      const CandidateOptions& options) {
  CandidateLedger ledger(puzzle, cancellation, options);
  const std::optional<Carryover>& earlier = options.earlier;
  std::optional<Fingerprint> fingerprint;
  // If it is stopped, what the ledger has so far is the answer.
  unless_stopped([&] {
    StatedPuzzle stated(puzzle, cancellation);
    if (earlier) {
      fingerprint = fingerprint_of(stated.model, ledger.variables().slots());
      take_over(*earlier, fingerprint, cancellation, ledger);
    }
    if (!ledger.open().empty())
      search(stated, effort, earlier ? earlier->solutions : std::vector<Solution>(), ledger);
    return true;
  });
  Candidates result = ledger.result();
  if (earlier) {
    result.carryover = ledger.carryover();
    result.carryover.fingerprint = std::move(fingerprint);
  }
  return result;
}

}  // namespace nobodyhome
