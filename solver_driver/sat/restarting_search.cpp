#include "solver_driver/sat/restarting_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace nobodyhome {
namespace {

constexpr float score_decay = 0.95F;
constexpr int steps_to_shorten = 100;
constexpr std::size_t most_lemmas_at_first = 2000;

// 1, 1, 2, 1, 1, 2, 4 and so on, from place 1 (Luby, Sinclair and Zuckerman, 1993).
std::uint64_t luby(std::uint64_t place) {
  while (!std::has_single_bit(place + 1)) place -= std::bit_floor(place) - 1;
  return (place + 1) / 2;
}

}  // namespace

RestartingSearch::RestartingSearch(const Cnf& cnf, int reported, Cancellation cancellation)
    : trail_(cnf),
      clauses_(cnf, trail_),
      learner_(cnf.variables(), score_decay, steps_to_shorten),
      heap_(learner_.scores()),
      reported_(reported),
      cancellation_(std::move(cancellation)),
      most_lemmas_(most_lemmas_at_first) {
  for (int variable = 1; variable <= cnf.variables(); ++variable) {
    if (trail_.is_open(Literal::of_variable(variable))) heap_.insert(variable);
  }
}

void RestartingSearch::add(Clause clause) {
  restart();
  clauses_.add(trail_, clause);
}

void RestartingSearch::restart() {
  trail_.backtrack(0);
  refill_heap();
}

void RestartingSearch::refill_heap() {
  for (; !taken_.empty() && taken_.back().level > trail_.level(); taken_.pop_back())
    heap_.insert(taken_.back().variable);
}

// Propagates and learns until nothing fails. Returns false if there is no model at all.
bool RestartingSearch::settle() {
  while (!clauses_.propagate(trail_)) {
    if (trail_.level() == 0) return false;
    ++conflicts_;
    learner_.resolve(trail_, clauses_);
    for (const Literal literal : learner_.bumped()) heap_.raise(literal.variable());
    refill_heap();
  }
  if (trail_.level() == 0 && clauses_.lemmas() > most_lemmas_) {
    clauses_.forget(trail_);
    const auto growth = static_cast<std::size_t>(20 * std::sqrt(conflicts_));
    most_lemmas_ = std::max(most_lemmas_at_first + growth, 3 * clauses_.lemmas() / 2);
  }
  return true;
}

// "This digit goes here" tells far more than its opposite, so a variable is always tried as true.
Literal RestartingSearch::choose(Clause& preferred) {
  for (; !preferred.empty(); preferred = preferred.subspan(1)) {
    if (trail_.is_open(preferred.front())) return preferred.front();
  }
  for (; !trail_.is_open(Literal::of_variable(heap_.top())); heap_.pop())
    taken_.push_back({heap_.top(), trail_.level()});
  return Literal::of_variable(heap_.top());
}

SatAnswer RestartingSearch::solve(const Question& question) {
  constexpr std::uint64_t ticks_per_look = 20'000;
  constexpr std::uint64_t conflicts_per_restart = 200;
  constexpr std::uint64_t conflicts_with_preferences = 5;
  constexpr std::uint64_t conflicts_with_keeping = 30;
  const std::uint64_t first_tick = ticks();
  const std::uint64_t first_conflict = conflicts_;
  std::uint64_t next_look = first_tick;
  std::uint64_t restarts = 0;
  std::uint64_t next_restart = conflicts_ + conflicts_per_restart;
  Clause preferred = question.preferred;
  Clause kept = question.kept;
  std::uint64_t last_conflict = conflicts_;
  restart();
  while (settle() && !trail_.is_false(question.assumption)) {
    if (trail_.is_total()) {
      SatAnswer answer{Outcome::satisfiable};
      trail_.true_variables(reported_, answer.true_variables);
      return answer;
    }
    if (ticks() >= next_look) {
      if (ticks() - first_tick > question.budget || cancellation_.should_stop()) return {};
      next_look = ticks() + ticks_per_look;
    }
    if (conflicts_ - first_conflict > conflicts_with_preferences) preferred = {};
    if (std::exchange(last_conflict, conflicts_) != conflicts_)
      kept = conflicts_ - first_conflict > conflicts_with_keeping ? Clause() : question.kept;
    while (!kept.empty() && !trail_.is_open(kept.front())) kept = kept.subspan(1);
    if (conflicts_ >= next_restart) {
      next_restart = conflicts_ + conflicts_per_restart * luby(++restarts);
      restart();
    } else if (clauses_.lemmas() > most_lemmas_) {
      restart();
    } else {
      // The assumption is the first decision, so only level 0 can make it false.
      trail_.decide(trail_.is_open(question.assumption) ? question.assumption
                                                        : choose(kept.empty() ? preferred : kept));
    }
  }
  return {Outcome::unsatisfiable};
}

}  // namespace nobodyhome
