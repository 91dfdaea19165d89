#include "solver_driver/queries/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "encoder/base/random.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/sat/restarting_search.hpp"
#include "solver_driver/search/decoder.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {
namespace {

// What is known so far of each candidate.
class Ledger {
 public:
  Ledger(const Puzzle& puzzle, const Cancellation& cancellation)
      : variables_(puzzle),
        checker_(puzzle),
        has_seconds_(has_second_digits(puzzle)),
        cancellation_(cancellation),
        states_(variables_.projected() + 1, State::open) {}

  [[nodiscard]] bool is_open(Literal candidate) const {
    return states_[candidate.variable()] == State::open;
  }
  [[nodiscard]] Literals open() const { return all_that_are(State::open); }
  [[nodiscard]] Literals found() const { return all_that_are(State::found); }
  [[nodiscard]] Literals impossible() const { return all_that_are(State::impossible); }
  [[nodiscard]] bool has_a_solution() const { return known_.solutions_seen > 0; }

  void rule_out(Literal candidate) { states_[candidate.variable()] = State::impossible; }
  void rule_out_the_rest() { std::ranges::replace(states_, State::open, State::impossible); }

  void note_model(const Literals& true_variables) {
    note(decode(true_variables, variables_, checker_));
  }

  /// Returns the candidates that are new.
  Literals note(const Solution& solution) {
    ++known_.solutions_seen;
    if (has_seconds_) note_held_digits(solution);
    Literals news;
    for (const Literal fact : variables_.facts_of(solution)) {
      if (fact.variable() > variables_.projected()) continue;
      const State before = std::exchange(states_[fact.variable()], State::found);
      if (before == State::impossible) throw InternalError("a solution has a refuted candidate");
      if (before == State::open) news.push_back(fact);
    }
    cancellation_.report_progress(
        fmt::format("{} candidates found", std::ranges::count(states_, State::found)));
    return news;
  }

  [[nodiscard]] Candidates result() const {
    Candidates result = known_;
    result.values.resize(variables_.projected_slots());
    result.impossible.resize(result.values.size());
    for (const Literal one : found())
      result.values[variables_.slot_of(one)].push_back(variables_.value_of(one));
    for (const Literal one : impossible())
      result.impossible[variables_.slot_of(one)].push_back(variables_.value_of(one));
    result.complete = open().empty();
    return result;
  }

 private:
  enum class State : std::uint8_t { open, found, impossible };

  [[nodiscard]] Literals all_that_are(State state) const {
    Literals all;
    for (int variable = 1; variable <= variables_.projected(); ++variable) {
      if (states_[variable] == state) all.push_back(Literal::of_variable(variable));
    }
    return all;
  }

  void note_held_digits(const Solution& solution) {
    const std::vector<Digit> seconds = checker_.worth_of(solution).seconds;
    known_.held.resize(seconds.size());
    for (std::size_t cell = 0; cell < seconds.size(); ++cell) {
      known_.held[cell].insert(solution.digits[cell]);
      if (seconds[cell] != no_second) known_.held[cell].insert(seconds[cell]);
    }
  }

  Variables variables_;
  Checker checker_;
  bool has_seconds_;
  const Cancellation& cancellation_;
  /// By variable.
  std::vector<State> states_;
  Candidates known_;
};

// Our own search asks for any open candidate while that is easy, and then for each in turn, so that
// one hard candidate does not hold up the others.
class OwnSearch {
 public:
  OwnSearch(const Formula& formula, const Cancellation& cancellation, Ledger& ledger)
      : search_(formula.cnf, formula.variables.count(), cancellation),
        cancellation_(cancellation),
        ledger_(ledger) {}

  /// Ends once it has spent `patience` ticks without finding a solution.
  void run(std::uint64_t first_budget, std::uint64_t patience) {
    const auto goes_on = [&] {
      return search_.ticks() - last_find_ < patience && !cancellation_.should_stop();
    };
    for (std::uint64_t budget = first_budget; !ledger_.open().empty() && goes_on(); budget *= 3) {
      while (ask(always, budget) == Outcome::satisfiable) {
      }
      if (!ledger_.has_a_solution()) continue;
      for (const Literal candidate : open_in_any_order()) {
        if (ledger_.is_open(candidate) && goes_on()) ask(candidate, budget);
      }
    }
  }

 private:
  Literals open_in_any_order() {
    Literals open = ledger_.open();
    random_.shuffle(open);
    return open;
  }

  Outcome ask(Literal assumption, std::uint64_t budget) {
    const Literals preferred = ledger_.has_a_solution() ? open_in_any_order() : Literals();
    const SatAnswer answer = search_.solve({assumption, budget, preferred});
    if (answer.outcome == Outcome::satisfiable) {
      last_find_ = search_.ticks();
      ledger_.note_model(answer.true_variables);
      // Each model must show something new. That denies no model to a candidate that is still open.
      search_.add(ledger_.open());
    } else if (answer.outcome == Outcome::unsatisfiable && assumption == always) {
      ledger_.rule_out_the_rest();
    } else if (answer.outcome == Outcome::unsatisfiable) {
      ledger_.rule_out(assumption);
    }
    for (const Literal candidate : ledger_.open()) {
      if (search_.refutes(candidate)) ledger_.rule_out(candidate);
    }
    return answer.outcome;
  }

  RestartingSearch search_;
  const Cancellation& cancellation_;
  Ledger& ledger_;
  Random random_{1};
  std::uint64_t last_find_ = 0;
};

// Each model must show something new, and is steered towards showing much.
void finish_with_cadical(Search& search, Ledger& ledger) {
  for (const Literal candidate : ledger.impossible()) search.require(Literals{~candidate});
  for (bool is_steered = false;;) {
    const Literals open = ledger.open();
    if (ledger.has_a_solution() && !std::exchange(is_steered, true)) {
      for (const Literal fact : ledger.found()) search.prefer(~fact);
      for (const Literal candidate : open) search.prefer(candidate);
    }
    search.require(open);
    const Found found = search.find();
    if (found.none()) ledger.rule_out_the_rest();
    if (!found) return;
    for (const Literal fact : ledger.note(found.solution)) search.prefer(~fact);
  }
}

}  // namespace

Candidates candidates(const Puzzle& puzzle, const Cancellation& cancellation,
                      const Effort& effort) {
  Ledger ledger(puzzle, cancellation);
  const auto formula =
      unless_stopped([&] { return encode_reduced(puzzle, {}, effort.passes, cancellation); });
  if (!formula) return ledger.result();
  constexpr std::uint64_t ticks_per_patience = 10'000;
  const std::uint64_t budget = ticks_per_patience * effort.patience;
  // CaDiCaL has no propagators, so ours is worth a far longer try where a formula needs them.
  const std::uint64_t patience = budget * (formula->cnf.lazy_pieces().empty() ? 5 : 50);
  OwnSearch(*formula, cancellation, ledger).run(budget, patience);
  if (!ledger.open().empty() && !cancellation.should_stop()) {
    Search search(puzzle, cancellation, *formula, effort.jobs);
    finish_with_cadical(search, ledger);
  }
  return ledger.result();
}

}  // namespace nobodyhome
