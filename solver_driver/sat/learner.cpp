#include "solver_driver/sat/learner.hpp"

#include <algorithm>
#include <utility>

namespace nobodyhome {

void Learner::derive(const Trail& trail, const ClauseDatabase& clauses) {
  lemma_.assign({never});
  int unresolved = 0;
  const float bump = 1 / scale_;
  const auto add = [&](Literal literal) {
    invariant("only false literals take part in a conflict",
              [&] { return trail.is_false(literal); });
    const int level = trail.level_of(literal);
    if (level == 0 || std::exchange(seen_[literal.variable()], 1) != 0) return;
    activities_[literal.variable()] += bump;
    marked_.push_back(literal);
    if (level == trail.level()) {
      ++unresolved;
    } else {
      lemma_.push_back(literal);
    }
  };
  clauses.for_each_in_conflict(add);
  invariant("a conflict has a literal of its own level", [&] { return unresolved > 0; });
  const Clause assigned = trail.literals();
  for (auto literal = assigned.rbegin();; ++literal) {
    if (seen_[literal->variable()] == 0) continue;
    if (--unresolved == 0) {
      lemma_.front() = ~*literal;
      return;
    }
    clauses.for_each_cause(trail.reason_for(*literal), add);
  }
}

// A literal can go if its own causes are all in the clause.
void Learner::shorten(const Trail& trail, const ClauseDatabase& clauses) {
  const auto follows = [&](Literal literal) {
    if (trail.is_decision(literal)) return false;
    bool all_there = true;
    clauses.for_each_cause(trail.reason_for(literal), [&](Literal cause) {
      all_there = all_there && (seen_[cause.variable()] != 0 || trail.level_of(cause) == 0);
    });
    return all_there;
  };
  lemma_.erase(std::remove_if(lemma_.begin() + 1, lemma_.end(), follows), lemma_.end());
}

void Learner::resolve(Trail& trail, ClauseDatabase& clauses) {
  derive(trail, clauses);
  shorten(trail, clauses);
  for (const Literal literal : marked_) seen_[literal.variable()] = 0;
  marked_.clear();

  int glue = 0;
  levels_.assign(trail.level() + 1, 0);
  for (const Literal literal : lemma_) glue += levels_[trail.level_of(literal)]++ == 0 ? 1 : 0;
  const auto level_of = [&](Literal literal) { return trail.level_of(literal); };
  if (lemma_.size() > 1)
    std::iter_swap(lemma_.begin() + 1,
                   std::ranges::max_element(lemma_.begin() + 1, lemma_.end(), {}, level_of));
  trail.backtrack(lemma_.size() > 1 ? level_of(lemma_[1]) : 0);
  clauses.learn(trail, lemma_, glue);

  constexpr float least_scale = 1e-20F;
  scale_ *= decay_;
  if (scale_ > least_scale) return;
  for (float& activity : activities_)
    activity = activity * scale_ < least_scale ? 0 : activity * scale_;
  scale_ = 1;
}

}  // namespace nobodyhome
