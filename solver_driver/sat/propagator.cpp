#include "solver_driver/sat/propagator.hpp"

#include <algorithm>
#include <numeric>

namespace nobodyhome {

Propagator::Propagator(const Cnf& cnf)
    : values_(2 * (static_cast<std::size_t>(cnf.variables()) + 1), open),
      origins_(cnf.variables() + 1),
      trail_(origins_.size(), always),
      first_implication_(values_.size() + 1),
      watchers_(values_.size()) {
  for (int variable = 0; variable <= cnf.variables(); ++variable) {
    const Literal literal = Literal::of_variable(variable);
    if (cnf.is_true(literal) || cnf.is_false(literal))
      assign(cnf.is_true(literal) ? literal : ~literal, by_decision);
  }

  // Propagation starts from the constant, so a clause of one literal or none is filled up to two.
  Literals binaries;
  Literals rest;
  for (std::size_t i = 0; i < cnf.size(); ++i) {
    const Clause clause = cnf[i];
    if (clause.size() == 2) {
      binaries.push_back(clause[0]);
      binaries.push_back(clause[1]);
      continue;
    }
    if (std::ranges::any_of(clause, [&](Literal literal) { return is_true(literal); })) continue;
    rest.clear();
    for (const Literal literal : clause) {
      // One literal must not be both watchers.
      if (is_open(literal) && (rest.empty() || literal != rest.front())) rest.push_back(literal);
    }
    if (rest.size() > 2) {
      store(rest);
    } else {
      rest.resize(2, never);
      binaries.insert(binaries.end(), rest.begin(), rest.end());
    }
  }
  for (const Literal literal : binaries) ++first_implication_[(~literal).index()];
  std::partial_sum(first_implication_.begin(), first_implication_.end(),
                   first_implication_.begin());
  implications_.resize(binaries.size(), never);
  for (std::size_t i = 0; i < binaries.size(); ++i)
    implications_[--first_implication_[(~binaries[i]).index()]] = binaries[i ^ 1U];
}

inline void Propagator::assign(Literal literal, Reason reason) {
  values_[literal.index()] = yes;
  values_[(~literal).index()] = no;
  origins_[literal.variable()] = {level(), reason};
  trail_[assigned_++] = literal;
}

std::uint32_t Propagator::store(Clause clause) {
  const auto start = static_cast<std::uint32_t>(pool_.size());
  pool_.insert(pool_.end(), clause.begin(), clause.end());
  pool_.push_back(always);
  watchers_[clause[0].index()].push_back({clause[1], start});
  watchers_[clause[1].index()].push_back({clause[0], start});
  return start;
}

void Propagator::decide(Literal literal) {
  starts_.push_back(assigned_);
  if (is_open(literal)) assign(literal, by_decision);
}

bool Propagator::fail(Literal literal, Reason reason) {
  failed_ = true;
  conflict_literal_ = literal;
  conflict_ = reason;
  return false;
}

bool Propagator::propagate() {
  if (failed_) return false;
  while (watched_ < assigned_) {
    // Binary clauses are the cheapest, and give the shortest reasons.
    while (implied_ < assigned_) {
      const Literal cause = trail_[implied_++];
      const Reason reason = 2 * (~cause).index() + 1;
      const Literal* const end = implications_.data() + first_implication_[cause.index() + 1];
      for (const Literal* effect = implications_.data() + first_implication_[cause.index()];
           effect != end; ++effect) {
        if (is_true(*effect)) continue;
        if (is_false(*effect)) return fail(*effect, reason);
        assign(*effect, reason);
      }
    }
    if (!visit_watchers(~trail_[watched_++])) return false;
  }
  return true;
}

inline bool Propagator::visit_watchers(Literal falsified) {
  std::vector<Watcher>& watchers = watchers_[falsified.index()];
  ticks_ += 1 + watchers.size();
  auto kept = watchers.begin();
  auto next = watchers.begin();
  const auto end = watchers.end();
  while (next != end) {
    const Watcher watcher = *next++;
    if (is_true(watcher.blocker)) {
      *kept++ = watcher;
      continue;
    }
    Literal* const clause = &pool_[watcher.start];
    const Literal other = clause[0] == falsified ? clause[1] : clause[0];
    if (is_true(other)) {
      *kept++ = {other, watcher.start};
      continue;
    }
    clause[0] = other;
    Literal* spare = clause + 2;
    while (is_false(*spare) || *spare == other) ++spare;
    if (*spare != always) {
      clause[1] = std::exchange(*spare, falsified);
      watchers_[clause[1].index()].push_back({other, watcher.start});
      continue;
    }
    clause[1] = falsified;
    *kept++ = {other, watcher.start};
    if (is_false(other)) {
      watchers.erase(kept, next);
      return fail(other, 2 * watcher.start);
    }
    assign(other, 2 * watcher.start);
  }
  watchers.erase(kept, end);
  return true;
}

void Propagator::backtrack(int level) {
  if (level >= this->level()) return;
  for (const Literal literal : trail().subspan(starts_[level]))
    values_[literal.index()] = values_[(~literal).index()] = open;
  implied_ = watched_ = assigned_ = starts_[level];
  starts_.resize(level);
  failed_ = false;
}

void Propagator::learn(Clause clause, int glue) {
  if (clause.size() == 1) return assign(clause[0], 2 * never.index() + 1);
  lemmas_.push_back({store(clause), glue});
  assign(clause[0], 2 * lemmas_.back().start);
}

void Propagator::forget() {
  if (lemmas_.empty()) return;
  const std::uint32_t first = lemmas_.front().start;
  for (std::vector<Watcher>& watchers : watchers_)
    std::erase_if(watchers, [&](const Watcher& watcher) { return watcher.start >= first; });
  const Literals old_pool(pool_.begin() + first, pool_.end());
  pool_.resize(first, never);

  std::vector<Lemma> old = std::exchange(lemmas_, {});
  std::ranges::sort(old, {}, [](Lemma lemma) { return std::pair(lemma.glue, ~lemma.start); });
  old.resize(old.size() / 2);
  std::ranges::sort(old, {}, &Lemma::start);
  for (const Lemma lemma : old) {
    const auto begin = old_pool.begin() + (lemma.start - first);
    // Age counts against a lemma, since the search moves on to other parts.
    lemmas_.push_back({store({begin, std::find(begin, old_pool.end(), always)}), lemma.glue + 1});
  }
}

}  // namespace nobodyhome
