#include "solver_driver/queries/candidate_ledger.hpp"

#include <fmt/format.h>

#include <utility>

#include "encoder/rules/catalog.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/search/decoder.hpp"

namespace nobodyhome {

CandidateLedger::CandidateLedger(const Puzzle& puzzle, const Cancellation& cancellation,
                                 const CandidateOptions& options)
    : variables_(puzzle),
      checker_(puzzle),
      has_seconds_(has_second_digits(puzzle)),
      cancellation_(cancellation),
      options_(options),
      states_(variables_.projected() + 1, State::open),
      open_(all_that_are(State::open)) {}

Literals CandidateLedger::all_that_are(State state) const {
  Literals all;
  for (int variable = 1; variable <= variables_.projected(); ++variable) {
    if (states_[variable] == state) all.push_back(Literal::of_variable(variable));
  }
  return all;
}

void CandidateLedger::update() {
  if (std::erase_if(open_, [&](Literal one) { return !is_open(one); }) > 0) has_news_ = true;
  report();
}

// Tells those who listen what is known, if that has changed and they have not heard lately.
void CandidateLedger::report() {
  constexpr std::chrono::milliseconds between_reports(100);
  if (!has_news_ || open_.empty() || (!cancellation_.on_progress && !options_.on_change) ||
      Cancellation::Clock::now() < last_report_ + between_reports)
    return;
  has_news_ = false;
  cancellation_.report_progress(fmt::format("{} candidates found, {} impossible, {} still open",
                                            found().size(), impossible().size(), open_.size()));
  if (options_.on_change) options_.on_change(result());
  last_report_ = Cancellation::Clock::now();
}

// Returns whether any is new.
bool CandidateLedger::note_held_digits(const Solution& solution) {
  const std::vector<Digit> seconds = checker_.worth_of(solution).seconds;
  known_.held.resize(seconds.size());
  bool any_new = false;
  for (std::size_t cell = 0; cell < seconds.size(); ++cell) {
    for (const Digit digit : {solution.digits[cell], seconds[cell]}) {
      if (digit != no_second && known_.held[cell].insert(digit).second) any_new = true;
    }
  }
  return any_new;
}

Literals CandidateLedger::note(const Solution& solution) {
  ++known_.solutions_seen;
  const bool holds_more = has_seconds_ && note_held_digits(solution);
  Literals news;
  for (const Literal fact : variables_.identity_of(solution)) {
    const State before = std::exchange(states_[fact.variable()], State::found);
    if (before == State::impossible) throw InternalError("a solution has a refuted candidate");
    if (before == State::open) news.push_back(fact);
  }
  if (options_.earlier && (holds_more || !news.empty())) witnesses_.push_back(solution);
  update();
  return news;
}

void CandidateLedger::note_model(const Literals& true_variables) {
  note(decode(true_variables, variables_, checker_));
}

void CandidateLedger::try_out(const Solution& grid) {
  if (checker_.accepts(grid)) note(grid);
}

Candidates CandidateLedger::result() const {
  Candidates result = known_;
  result.values.resize(variables_.projected_slots());
  result.impossible.resize(result.values.size());
  for (const Literal one : found())
    result.values[variables_.slot_of(one)].push_back(variables_.value_of(one));
  for (const Literal one : impossible())
    result.impossible[variables_.slot_of(one)].push_back(variables_.value_of(one));
  result.complete = open_.empty();
  return result;
}

Carryover CandidateLedger::carryover() const {
  Carryover carryover{witnesses_};
  for (const Literal one : impossible()) {
    // It is not the model that keeps an unused slot empty, so its fingerprint would not vouch for
    // it.
    if (variables_.is_used(variables_.slot_of(one))) carryover.refuted.push_back(one.variable());
  }
  return carryover;
}

}  // namespace nobodyhome
