#include "solver_driver/sat/enumerator.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace nobodyhome {
namespace {

constexpr std::uint64_t ticks_between_looks = 20'000;
constexpr std::size_t most_lemmas = 1000;
// Its lemmas do not last long enough to be worth more.
constexpr int one_step_to_shorten = 1;

}  // namespace

Enumerator::Enumerator(const Cnf& cnf, Projection projection, Cancellation cancellation,
                       Order order)
    : trail_(cnf),
      clauses_(cnf, trail_),
      learner_(cnf.variables(), order == Order::by_recent_conflicts ? 0.97F : 0.999F,
               one_step_to_shorten),
      projection_(std::move(projection)),
      cancellation_(std::move(cancellation)),
      order_(order),
      groups_(projection_.groups),
      open_groups_{groups_.size()} {}

void Enumerator::restrict_to(Clause cube) {
  const auto shared = std::ranges::mismatch(path_, cube, {}, &Turn::literal);
  trail_.backtrack(static_cast<int>(shared.in1 - path_.begin()));
  path_.clear();
  for (const Literal literal : cube) path_.push_back({literal, true});
  at_model_ = exhausted_ = false;
}

void Enumerator::leave_branch() {
  while (!path_.empty() && path_.back().is_last) path_.pop_back();
  exhausted_ = path_.empty();
  if (exhausted_) return;
  path_.back() = {~path_.back().literal, true};
  trail_.backtrack(static_cast<int>(path_.size()) - 1);
}

// Decisions on auxiliary variables come last, and their opposites give no new projected model.
void Enumerator::pass_model() {
  if (!std::exchange(at_model_, false)) return;
  for (int level = static_cast<int>(path_.size()) + 1; level <= trail_.level(); ++level) {
    const Literal decision = trail_.decision_at(level);
    if (decision.variable() > projection_.variables()) break;
    path_.push_back({decision, false});
  }
  leave_branch();
}

// Propagates, learns and follows the path. Gives nothing once a new decision is needed.
inline std::optional<Enumerator::Step> Enumerator::settle(int& patience) {
  while (!exhausted_) {
    if (clauses_.ticks() >= next_look_) {
      if (cancellation_.should_stop()) return Step::stopped;
      next_look_ = clauses_.ticks() + ticks_between_looks;
    }
    const bool is_consistent = clauses_.propagate(trail_);
    const auto level = static_cast<std::size_t>(trail_.level());
    if (!is_consistent) {
      if (level == 0) break;
      learner_.resolve(trail_, clauses_);
      if (--patience < 0 && !trail_.has_failed()) return Step::stuck;
      continue;
    }
    if (clauses_.lemmas() > most_lemmas) {
      if (level > 0) {
        trail_.backtrack(0);
      } else {
        clauses_.forget(trail_);
      }
      continue;
    }
    if (open_groups_.size() > level + 1) open_groups_.resize(level + 1);

    if (level >= path_.size()) return std::nullopt;
    if (trail_.is_false(path_[level].literal)) {
      path_.resize(level + 1, {never, true});
      leave_branch();
    } else {
      trail_.decide(path_[level].literal);
    }
  }
  return Step::exhausted;
}

Enumerator::Step Enumerator::next(int patience, Clause preferred) {
  constexpr int conflicts_with_preferences = 5;
  const int end_of_preferences = patience - conflicts_with_preferences;
  pass_model();
  while (true) {
    if (const std::optional<Step> end = settle(patience)) return *end;
    at_model_ = trail_.is_total();
    invariant("a model agrees with the path", [&] {
      return !at_model_ ||
             std::ranges::all_of(path_, [&](Turn turn) { return trail_.is_true(turn.literal); });
    });
    if (at_model_) return Step::model;
    while (!preferred.empty() && !trail_.is_open(preferred.front()))
      preferred = preferred.subspan(1);
    const std::optional<Literal> decision =
        preferred.empty() || patience < end_of_preferences ? choose_projected() : preferred.front();
    trail_.decide(decision ? *decision : choose_auxiliary());
  }
}

// Returns false at the first value that fails, and leaves that conflict to be learnt from.
bool Enumerator::probe(Range group, std::vector<Way>& ways) {
  const std::size_t before = trail_.literals().size();
  const auto is_projected = [&](Literal one) { return one.variable() <= projection_.variables(); };
  for (int variable = group.least; variable <= group.most; ++variable) {
    const Literal literal = Literal::of_variable(variable);
    if (!trail_.is_open(literal)) continue;
    trail_.decide(literal);
    if (!clauses_.propagate(trail_)) return false;
    const auto decided = std::ranges::count_if(trail_.literals().subspan(before), is_projected);
    ways.push_back({literal, static_cast<int>(decided)});
    trail_.backtrack(trail_.level() - 1);
  }
  return true;
}

std::vector<Way> Enumerator::fork() {
  int patience = std::numeric_limits<int>::max();
  while (!settle(patience)) {
    const std::optional<Literal> decision = choose_projected();
    std::vector<Way> ways;
    if (!decision ||
        probe(*std::ranges::lower_bound(projection_.groups, decision->variable(), {}, &Range::most),
              ways))
      return ways;
  }
  return {};
}

// The group with the most conflicts for its size, as in dom/wdeg, and its most active literal.
std::optional<Literal> Enumerator::choose_projected() {
  open_groups_.resize(trail_.level() + 1, std::size_t{open_groups_.back()});
  std::size_t& open = open_groups_.back();
  std::optional<Literal> best;
  float best_score = 0;
  for (std::size_t i = 0; i < open;) {
    int size = 0;
    float most = -1;
    Literal most_active = never;
    for (int variable = groups_[i].least; variable <= groups_[i].most; ++variable) {
      const Literal literal = Literal::of_variable(variable);
      if (!trail_.is_open(literal)) continue;
      const float activity = learner_.activity(literal);
      ++size;
      if (activity > most) {
        most = activity;
        most_active = literal;
      }
    }
    if (size == 0) {
      std::swap(groups_[i], groups_[--open]);
      continue;
    }
    const float score =
        (most + 1) / static_cast<float>(order_ == Order::by_recent_conflicts ? size : size * size);
    if (score > best_score) {
      best_score = score;
      best = most_active;
    }
    ++i;
  }
  return best;
}

Literal Enumerator::choose_auxiliary() {
  while (!trail_.is_open(Literal::of_variable(next_auxiliary_)))
    next_auxiliary_ = next_auxiliary_ % trail_.variables() + 1;
  return ~Literal::of_variable(next_auxiliary_);
}

Literals Enumerator::branch() const {
  Literals cube;
  for (const Turn& turn : path_) cube.push_back(turn.literal);
  return cube;
}

void Enumerator::skip(Clause core) {
  while (!path_.empty() && std::ranges::count(core, path_.back().literal) == 0) path_.pop_back();
  leave_branch();
}

void Enumerator::visit(Clause true_variables) {
  trail_.backtrack(static_cast<int>(path_.size()));
  for (const Literal literal : true_variables) {
    if (literal.variable() <= projection_.variables() && !trail_.is_true(literal))
      path_.push_back({literal, false});
  }
  leave_branch();
}

std::optional<Literals> Enumerator::give_away() {
  pass_model();
  Literals cube;
  for (Turn& turn : path_) {
    cube.push_back(turn.is_last ? turn.literal : ~turn.literal);
    if (!std::exchange(turn.is_last, true)) return cube;
  }
  return std::nullopt;
}

}  // namespace nobodyhome
