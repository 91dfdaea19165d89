#include "solver_driver/proof/drat_checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace nobodyhome {
namespace {

constexpr std::uint32_t no_literal = std::numeric_limits<std::uint32_t>::max();

std::uint64_t hash_of(std::span<const std::uint32_t> sorted) {
  constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 1;
  for (const std::uint32_t lit : sorted) hash = (hash + lit) * multiplier;
  return hash;
}

}  // namespace

std::span<DratChecker::Lit> DratChecker::literals_of(std::uint32_t clause) {
  return std::span(arena_).subspan(clauses_[clause].start, clauses_[clause].size);
}

// Sorted and without repeats. Variables are numbered as they come, however large their names.
DratChecker::Lits DratChecker::translate(std::span<const int> clause) {
  Lits lits;
  lits.reserve(clause.size());
  for (const int literal : clause) {
    const auto [entry, is_new] = variables_.try_emplace(std::abs(literal), true_.size());
    if (is_new) {
      true_.resize(true_.size() + 2);
      watchers_.resize(true_.size());
    }
    lits.push_back(entry->second + (literal < 0 ? 1 : 0));
  }
  std::ranges::sort(lits);
  lits.erase(std::unique(lits.begin(), lits.end()), lits.end());
  return lits;
}

void DratChecker::assign(Lit lit) {
  true_[lit] = 1;
  trail_.push_back(lit);
}

void DratChecker::backtrack(std::size_t trail_size) {
  for (; trail_.size() > trail_size; trail_.pop_back()) true_[trail_.back()] = 0;
  propagated_ = trail_size;
}

// Returns false on a conflict.
bool DratChecker::visit_watchers(Lit falsified) {
  std::vector<Watcher>& watchers = watchers_[falsified];
  bool consistent = true;
  std::size_t kept = 0;
  for (Watcher watcher : watchers) {
    if (consistent && !is_true(watcher.blocker)) {
      const std::span<Lit> lits = literals_of(watcher.clause);
      if (lits.empty()) continue;
      if (lits[0] == falsified) std::swap(lits[0], lits[1]);
      watcher.blocker = lits[0];
      if (!is_true(lits[0])) {
        const auto open =
            std::find_if(lits.begin() + 2, lits.end(), [&](Lit lit) { return !is_false(lit); });
        if (open != lits.end()) {
          std::swap(lits[1], *open);
          watchers_[lits[1]].push_back(watcher);
          continue;
        }
        consistent = !is_false(lits[0]);
        if (consistent) assign(lits[0]);
      }
    }
    watchers[kept++] = watcher;
  }
  watchers.resize(kept);
  return consistent;
}

bool DratChecker::propagates_to_conflict() {
  while (propagated_ < trail_.size()) {
    if (!visit_watchers(trail_[propagated_++] ^ 1U)) return true;
  }
  return false;
}

// Makes the clause false, but for one literal, and propagates.
bool DratChecker::denial_conflicts(std::span<const Lit> clause, Lit except) {
  for (const Lit lit : clause) {
    if (lit == except) continue;
    if (is_true(lit)) return true;
    if (!is_false(lit)) assign(lit ^ 1U);
  }
  return propagates_to_conflict();
}

// With the lemma already denied: every resolvent on the pivot must have RUP.
bool DratChecker::has_rat(Lit pivot) {
  const std::size_t denied = trail_.size();
  for (std::uint32_t clause = 0; clause < clauses_.size(); ++clause) {
    const std::span<Lit> lits = literals_of(clause);
    if (std::ranges::count(lits, pivot ^ 1U) == 0) continue;
    const bool conflict = denial_conflicts(lits, pivot ^ 1U);
    backtrack(denied);
    if (!conflict) return false;
  }
  return true;
}

void DratChecker::store(Lits clause) {
  if (refuted_) return;
  const std::uint64_t hash = hash_of(clause);
  const auto open =
      std::partition(clause.begin(), clause.end(), [&](Lit lit) { return !is_false(lit); }) -
      clause.begin();
  if (open == 0) {
    refuted_ = true;
  } else if (open == 1) {
    // The literal is fixed for good, which makes the clause itself needless.
    if (!is_true(clause[0])) assign(clause[0]);
    refuted_ = propagates_to_conflict();
  } else {
    const auto id = static_cast<std::uint32_t>(clauses_.size());
    clauses_.push_back({arena_.size(), static_cast<std::uint32_t>(clause.size())});
    arena_.insert(arena_.end(), clause.begin(), clause.end());
    by_hash_.emplace(hash, id);
    watchers_[clause[0]].push_back({id, clause[1]});
    watchers_[clause[1]].push_back({id, clause[0]});
  }
}

void DratChecker::add_premise(std::span<const int> clause) { store(translate(clause)); }

bool DratChecker::add_lemma(std::span<const int> clause) {
  if (refuted_) return true;
  Lits lits = translate(clause);
  const Lit pivot = clause.empty() ? no_literal : translate(clause.first(1)).front();
  // A fixed literal is a unit clause, and the resolvent with that is the lemma itself.
  const bool may_have_rat = !clause.empty() && !is_false(pivot);
  const std::size_t fixed = trail_.size();
  const bool follows = denial_conflicts(lits, no_literal) || (may_have_rat && has_rat(pivot));
  backtrack(fixed);
  if (follows) store(std::move(lits));
  return follows;
}

void DratChecker::remove(std::span<const int> clause) {
  const Lits lits = translate(clause);
  const auto [first, last] = by_hash_.equal_range(hash_of(lits));
  for (auto entry = first; entry != last; ++entry) {
    const std::span<Lit> stored = literals_of(entry->second);
    if (stored.size() == lits.size() && std::ranges::all_of(stored, [&](Lit lit) {
          return std::ranges::binary_search(lits, lit);
        })) {
      clauses_[entry->second].size = 0;
      by_hash_.erase(entry);
      return;
    }
  }
}

}  // namespace nobodyhome
