#include "solver_driver/sat/learner.hpp"

#include <algorithm>
#include <utility>

namespace nobodyhome {

void Learner::derive(const Trail& trail, ClauseDatabase& clauses) {
  lemma_.assign({never});
  int unresolved = 0;
  const float bump = 1 / scale_;
  const auto add = [&](Literal literal) {
    invariant("only false literals take part in a conflict",
              [&] { return trail.is_false(literal); });
    const int level = trail.level_of(literal);
    if (level == 0 || std::exchange(marks_[literal.variable()], Mark::in_conflict) != Mark::none)
      return;
    activities_[literal.variable()] += bump;
    marked_.push_back(literal);
    if (level == trail.level()) {
      ++unresolved;
    } else {
      lemma_.push_back(literal);
    }
  };
  std::ranges::for_each(clauses.conflict(), add);
  const Clause assigned = trail.literals();
  for (auto literal = assigned.rbegin();; ++literal) {
    if (marks_[literal->variable()] == Mark::none) continue;
    if (--unresolved == 0) {
      lemma_.front() = ~*literal;
      return;
    }
    clauses.note_use(trail, *literal);
    clauses.for_each_cause(trail, *literal, add);
  }
}

// Whether the other literals of the lemma force this one, as in Sörensson and Biere (2009).
bool Learner::is_implied(const Trail& trail, ClauseDatabase& clauses, Literal literal, int depth) {
  const int level = trail.level_of(literal);
  const Mark mark = marks_[literal.variable()];
  if (level == 0 || mark == Mark::implied || (depth > 0 && mark == Mark::in_conflict)) return true;
  if (mark == Mark::needed || trail.is_decision(literal) ||
      levels_[level] <= (depth == 0 ? 1 : 0) || depth >= deepest_)
    return false;
  const bool follows = clauses.all_causes(
      trail, literal, [&](Literal cause) { return is_implied(trail, clauses, cause, depth + 1); });
  if (depth > 0) {
    marks_[literal.variable()] = follows ? Mark::implied : Mark::needed;
    marked_.push_back(literal);
  }
  return follows;
}

void Learner::age() {
  constexpr float least_scale = 1e-20F;
  scale_ *= decay_;
  if (scale_ > least_scale) return;
  for (float& activity : activities_)
    activity = activity * scale_ < least_scale ? 0 : activity * scale_;
  scale_ = 1;
}

void Learner::resolve(Trail& trail, ClauseDatabase& clauses) {
  const auto level_of = [&](Literal literal) { return trail.level_of(literal); };
  marked_.clear();
  bumped_ = 0;
  // A propagator may fail for reasons that all lie on earlier levels.
  trail.backtrack(level_of(std::ranges::max(clauses.conflict(), {}, level_of)));
  if (trail.level() == 0) return trail.fail();
  derive(trail, clauses);
  bumped_ = marked_.size();
  levels_.assign(trail.level() + 1, 0);
  int glue = 0;
  for (const Literal literal : lemma_) glue += levels_[level_of(literal)]++ == 0 ? 1 : 0;
  lemma_.erase(std::remove_if(lemma_.begin() + 1, lemma_.end(),
                              [&](Literal one) { return is_implied(trail, clauses, one, 0); }),
               lemma_.end());
  for (const Literal literal : marked_) marks_[literal.variable()] = Mark::none;
  if (lemma_.size() > 1)
    std::iter_swap(lemma_.begin() + 1,
                   std::ranges::max_element(lemma_.begin() + 1, lemma_.end(), {}, level_of));
  trail.backtrack(lemma_.size() > 1 ? level_of(lemma_[1]) : 0);
  clauses.learn(trail, lemma_, glue);
  age();
}

}  // namespace nobodyhome
