#include "solver_driver/sat/clause_database.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace nobodyhome {

ClauseDatabase::ClauseDatabase(const Cnf& cnf, const Trail& trail)
    : first_implication_(2 * (static_cast<std::size_t>(cnf.variables()) + 1) + 1),
      watchers_(first_implication_.size() - 1),
      propagators_(cnf) {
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
  pool_.insert(pool_.end(), {Literal::of_index(conflicts_), Literal::of_index(2)});
  const auto start = static_cast<std::uint32_t>(pool_.size());
  pool_.insert(pool_.end(), clause.begin(), clause.end());
  pool_.push_back(always);
  watchers_[clause[0].index()].push_back({clause[1], start});
  watchers_[clause[1].index()].push_back({clause[0], start});
  return start;
}

bool ClauseDatabase::fail(Literal literal, Reason reason) {
  conflict_.assign({literal});
  const auto code = static_cast<std::uint32_t>(reason);
  if (code % 2 == 1) {
    conflict_.push_back(Literal::of_index(code / 2));
    return false;
  }
  pool_[code / 2 - last_use] = Literal::of_index(conflicts_);
  for (const Literal* other = &pool_[code / 2] + 1; *other != always; ++other)
    conflict_.push_back(*other);
  return false;
}

bool ClauseDatabase::propagate(Trail& trail) {
  if (trail.has_failed()) return false;
  while (propagate_clauses(trail)) {
    const Propagators::Result result = propagators_.empty()
                                           ? Propagators::Result::settled
                                           : propagators_.propagate(trail, by_propagator);
    if (result == Propagators::Result::assigned) continue;
    if (result == Propagators::Result::settled) {
      check_fixpoint(trail);
      return true;
    }
    conflict_ = propagators_.conflict();
    break;
  }
  ++conflicts_;
  propagators_.rest();
  trail.fail();
  return false;
}

inline bool ClauseDatabase::propagate_clauses(Trail& trail) {
  while (trail.has_more_for(Trail::long_clauses)) {
    // Binary clauses are the cheapest, and give the shortest reasons.
    while (trail.has_more_for(Trail::binary_clauses)) {
      const Literal cause = trail.next_for(Trail::binary_clauses);
      const Reason reason = by_binary(~cause);
      const Literal* const end = implications_.data() + first_implication_[cause.index() + 1];
      for (const Literal* effect = implications_.data() + first_implication_[cause.index()];
           effect != end; ++effect) {
        if (trail.is_true(*effect)) continue;
        if (trail.is_false(*effect)) return fail(*effect, reason);
        trail.assign(*effect, reason);
      }
    }
    if (!visit_watchers(trail, ~trail.next_for(Trail::long_clauses))) return false;
  }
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
    // The search goes on from where it last ended, as in Gent (2013).
    Literal& bookmark = *(clause - last_find);
    Literal* spare = clause + bookmark.index();
    while (trail.is_false(*spare) || *spare == other) ++spare;
    if (*spare == always) {
      spare = clause + 2;
      while (spare != clause + bookmark.index() && (trail.is_false(*spare) || *spare == other))
        ++spare;
      if (spare == clause + bookmark.index()) spare = nullptr;
    }
    if (spare != nullptr) {
      bookmark = Literal::of_index(static_cast<std::uint32_t>(spare - clause));
      clause[1] = std::exchange(*spare, falsified);
      watchers_[clause[1].index()].push_back({other, watcher.start});
      continue;
    }
    clause[1] = falsified;
    *kept++ = {other, watcher.start};
    if (trail.is_false(other)) {
      watchers.erase(kept, next);
      return fail(other, by_clause(watcher.start));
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
    for_each_cause(trail, literal, [&](Literal cause) {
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
    begin += last_use;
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
  invariant("lemmas are dropped only at level 0, after propagation",
            [&] { return trail.level() == 0 && !trail.has_more_for(Trail::long_clauses); });
  if (lemmas_.empty()) return;
  const std::uint32_t first = lemmas_.front().start - last_use;
  for (std::vector<Watcher>& watchers : watchers_)
    std::erase_if(watchers, [&](const Watcher& watcher) { return watcher.start >= first; });
  const Literals old_pool(pool_.begin() + first, pool_.end());
  pool_.resize(first, never);

  // A lemma is worth more the fewer levels it spans, and the more lately it was used.
  const auto use_of = [&](Lemma lemma) { return old_pool[lemma.start - first - last_use].index(); };
  const auto demerit_of = [&](Lemma lemma) {
    constexpr int glue_of_the_best = 2;
    constexpr std::int64_t least_age = 100;
    return lemma.glue *
           (lemma.glue <= glue_of_the_best ? 1 : conflicts_ - use_of(lemma) + least_age);
  };
  std::vector<Lemma> old = std::exchange(lemmas_, {});
  const auto for_good = std::ranges::count(old, 0, &Lemma::glue);
  const auto kept = old.begin() + for_good + (std::ssize(old) - for_good) / 2;
  std::ranges::nth_element(old, kept, {},
                           [&](Lemma lemma) { return std::pair(demerit_of(lemma), lemma.start); });
  old.erase(kept, old.end());
  std::ranges::sort(old, {}, &Lemma::start);
  Literals open;
  for (const Lemma lemma : old) {
    const auto begin = old_pool.begin() + (lemma.start - first);
    const Clause clause(begin, std::find(begin, old_pool.end(), always));
    if (std::ranges::any_of(clause, [&](Literal one) { return trail.is_true(one); })) continue;
    open.clear();
    std::ranges::copy_if(clause, std::back_inserter(open),
                         [&](Literal one) { return trail.is_open(one); });
    lemmas_.push_back({store(open), lemma.glue});
    pool_[lemmas_.back().start - last_use] = Literal::of_index(use_of(lemma));
  }
}

void ClauseDatabase::add(Trail& trail, Clause clause) {
  invariant("clauses are added only at level 0", [&] { return trail.level() == 0; });
  if (std::ranges::any_of(clause, [&](Literal one) { return trail.is_true(one); })) return;
  Literals open;
  std::ranges::copy_if(clause, std::back_inserter(open),
                       [&](Literal one) { return trail.is_open(one); });
  std::ranges::sort(open);
  open.erase(std::unique(open.begin(), open.end()), open.end());
  if (open.empty()) return trail.fail();
  if (open.size() == 1) return trail.assign(open.front(), by_binary(never));
  lemmas_.push_back({store(open), 0});
}

}  // namespace nobodyhome
