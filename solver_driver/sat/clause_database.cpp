#include "solver_driver/sat/clause_database.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nobodyhome {

ClauseDatabase::ClauseDatabase(const Cnf& cnf, const Trail& trail)
    : first_implication_(2 * (static_cast<std::size_t>(cnf.variables()) + 1) + 1),
      watchers_(first_implication_.size() - 1) {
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
    if (std::ranges::any_of(clause, [&](Literal literal) { return trail.is_true(literal); }))
      continue;
    rest.clear();
    for (const Literal literal : clause) {
      // One literal must not be both watchers.
      if (trail.is_open(literal) && (rest.empty() || literal != rest.front()))
        rest.push_back(literal);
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

std::uint32_t ClauseDatabase::store(Clause clause) {
  const auto start = static_cast<std::uint32_t>(pool_.size());
  pool_.insert(pool_.end(), clause.begin(), clause.end());
  pool_.push_back(always);
  watchers_[clause[0].index()].push_back({clause[1], start});
  watchers_[clause[1].index()].push_back({clause[0], start});
  return start;
}

bool ClauseDatabase::fail(Trail& trail, Literal literal, Reason reason) {
  trail.fail();
  conflict_literal_ = literal;
  conflict_ = reason;
  return false;
}

bool ClauseDatabase::propagate(Trail& trail) {
  if (trail.has_failed()) return false;
  while (trail.has_more_for(Trail::long_clauses)) {
    // Binary clauses are the cheapest, and give the shortest reasons.
    while (trail.has_more_for(Trail::binary_clauses)) {
      const Literal cause = trail.next_for(Trail::binary_clauses);
      const Reason reason = by_binary(~cause);
      const Literal* const end = implications_.data() + first_implication_[cause.index() + 1];
      for (const Literal* effect = implications_.data() + first_implication_[cause.index()];
           effect != end; ++effect) {
        if (trail.is_true(*effect)) continue;
        if (trail.is_false(*effect)) return fail(trail, *effect, reason);
        trail.assign(*effect, reason);
      }
    }
    if (!visit_watchers(trail, ~trail.next_for(Trail::long_clauses))) return false;
  }
  check_fixpoint(trail);
  return true;
}

inline bool ClauseDatabase::visit_watchers(Trail& trail, Literal falsified) {
  std::vector<Watcher>& watchers = watchers_[falsified.index()];
  ticks_ += 1 + watchers.size();
  auto kept = watchers.begin();
  auto next = watchers.begin();
  const auto end = watchers.end();
  while (next != end) {
    const Watcher watcher = *next++;
    if (trail.is_true(watcher.blocker)) {
      *kept++ = watcher;
      continue;
    }
    Literal* const clause = &pool_[watcher.start];
    const Literal other = clause[0] == falsified ? clause[1] : clause[0];
    if (trail.is_true(other)) {
      *kept++ = {other, watcher.start};
      continue;
    }
    clause[0] = other;
    Literal* spare = clause + 2;
    while (trail.is_false(*spare) || *spare == other) ++spare;
    if (*spare != always) {
      clause[1] = std::exchange(*spare, falsified);
      watchers_[clause[1].index()].push_back({other, watcher.start});
      continue;
    }
    clause[1] = falsified;
    *kept++ = {other, watcher.start};
    if (trail.is_false(other)) {
      watchers.erase(kept, next);
      return fail(trail, other, by_clause(watcher.start));
    }
    trail.assign(other, by_clause(watcher.start));
  }
  watchers.erase(kept, end);
  return true;
}

// After propagation no clause is false or forces an open literal, each long clause is watched by
// its first two literals, and each forced literal has only false causes of no higher level. This
// reads all the clauses, so it is done only when about ten times as much other work has gone by.
void ClauseDatabase::check_fixpoint(const Trail& trail) {
  if (!checks_invariants || ticks_ < next_check_) return;
  next_check_ = ticks_ + 10 * (pool_.size() + implications_.size());
  const auto is_true = [&](Literal one) { return trail.is_true(one); };
  const auto is_open = [&](Literal one) { return trail.is_open(one); };
  for (const Literal literal : trail.literals()) {
    invariant("what a true literal implies is true", [&] {
      return std::all_of(implications_.begin() + first_implication_[literal.index()],
                         implications_.begin() + first_implication_[literal.index() + 1], is_true);
    });
    if (trail.level_of(literal) == 0 || trail.is_decision(literal)) continue;
    for_each_cause(trail.reason_for(literal), [&](Literal cause) {
      invariant("a cause is false, and of no higher level than its effect", [&] {
        return trail.is_false(cause) && trail.level_of(cause) <= trail.level_of(literal);
      });
    });
  }
  std::vector<std::uint8_t> watches(pool_.size());
  for (std::uint32_t index = 0; index < watchers_.size(); ++index) {
    for (const Watcher watcher : watchers_[index]) {
      ++watches[watcher.start];
      invariant("a clause is watched by its first two literals", [&] {
        return pool_[watcher.start].index() == index || pool_[watcher.start + 1].index() == index;
      });
    }
  }
  for (auto begin = pool_.begin(); begin != pool_.end();) {
    const auto end = std::find(begin, pool_.end(), always);
    invariant("a clause has two watchers", [&] { return watches[begin - pool_.begin()] == 2; });
    invariant("no clause is false or unit", [&] {
      return std::any_of(begin, end, is_true) || std::count_if(begin, end, is_open) >= 2;
    });
    begin = end + 1;
  }
}

void ClauseDatabase::learn(Trail& trail, Clause clause, int glue) {
  invariant("a lemma asserts its first literal", [&] {
    return std::ranges::all_of(clause.subspan(1), [&](Literal one) {
      return trail.is_false(one) && trail.level_of(one) <= trail.level_of(clause[1]);
    });
  });
  if (clause.size() == 1) return trail.assign(clause[0], by_binary(never));
  lemmas_.push_back({store(clause), glue});
  trail.assign(clause[0], by_clause(lemmas_.back().start));
}

void ClauseDatabase::forget(const Trail& trail) {
  invariant("lemmas are dropped only at level 0", [&] { return trail.level() == 0; });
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
