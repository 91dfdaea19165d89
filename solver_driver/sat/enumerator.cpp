#include "solver_driver/sat/enumerator.hpp"

#include <algorithm>
#include <limits>

namespace nobodyhome {
namespace {

constexpr std::uint64_t ticks_between_looks = 20'000;
constexpr std::size_t most_lemmas = 1000;

}  // namespace

Enumerator::Enumerator(const Cnf& cnf, Projection projection, Watch watch, Order order)
    : propagator_(cnf),
      learner_(cnf.variables(), order == Order::lively ? 0.97F : 0.999F),
      projection_(std::move(projection)),
      watch_(std::move(watch)),
      order_(order),
      groups_(projection_.groups),
      open_groups_{groups_.size()} {}

void Enumerator::restrict_to(Clause cube) {
  const auto shared = std::ranges::mismatch(path_, cube, {}, &Turn::literal);
  propagator_.backtrack(static_cast<int>(shared.in1 - path_.begin()));
  path_.clear();
  for (const Literal literal : cube) path_.push_back({literal, true});
  at_model_ = exhausted_ = false;
}

void Enumerator::leave_branch() {
  while (!path_.empty() && path_.back().is_last) path_.pop_back();
  exhausted_ = path_.empty();
  if (exhausted_) return;
  path_.back() = {~path_.back().literal, true};
  propagator_.backtrack(static_cast<int>(path_.size()) - 1);
}

// Decisions on auxiliary variables come last, and their opposites give no new projected model.
void Enumerator::pass_model() {
  if (!std::exchange(at_model_, false)) return;
  for (int level = static_cast<int>(path_.size()) + 1; level <= propagator_.level(); ++level) {
    const Literal decision = propagator_.decision_at(level);
    if (decision.variable() > projection_.variables()) break;
    path_.push_back({decision, false});
  }
  leave_branch();
}

// Propagates, learns and follows the path. Gives nothing once a new decision is needed.
inline std::optional<Enumerator::Step> Enumerator::settle(int& patience) {
  while (!exhausted_) {
    if (propagator_.ticks() >= next_look_) {
      if (watch_.should_stop()) return Step::stopped;
      next_look_ = propagator_.ticks() + ticks_between_looks;
    }
    const bool is_consistent = propagator_.propagate();
    const auto level = static_cast<std::size_t>(propagator_.level());
    if (!is_consistent) {
      if (level == 0) break;
      learner_.resolve(propagator_);
      if (--patience < 0) return Step::stuck;
      continue;
    }
    if (propagator_.lemmas() > most_lemmas) {
      if (level > 0) {
        propagator_.backtrack(0);
      } else {
        propagator_.forget();
      }
      continue;
    }
    if (open_groups_.size() > level + 1) open_groups_.resize(level + 1);

    if (level >= path_.size()) return std::nullopt;
    if (propagator_.is_false(path_[level].literal)) {
      path_.resize(level + 1, {never, true});
      leave_branch();
    } else {
      propagator_.decide(path_[level].literal);
    }
  }
  return Step::exhausted;
}

Enumerator::Step Enumerator::next(int patience, Clause wishes) {
  constexpr int wishful_conflicts = 5;
  const int last_wishful = patience - wishful_conflicts;
  pass_model();
  while (true) {
    if (const std::optional<Step> end = settle(patience)) return *end;
    at_model_ = propagator_.is_total();
    if (at_model_) return Step::model;
    while (!wishes.empty() && !propagator_.is_open(wishes.front())) wishes = wishes.subspan(1);
    const std::optional<Literal> decision =
        wishes.empty() || patience < last_wishful ? choose_projected() : wishes.front();
    propagator_.decide(decision ? *decision : choose_auxiliary());
  }
}

// Returns false at the first value that fails, and leaves that conflict to be learnt from.
bool Enumerator::probe(Range group, std::vector<Way>& ways) {
  const std::size_t before = propagator_.trail().size();
  const auto is_projected = [&](Literal one) { return one.variable() <= projection_.variables(); };
  for (int variable = group.least; variable <= group.most; ++variable) {
    const Literal literal = Literal::of_variable(variable);
    if (!propagator_.is_open(literal)) continue;
    propagator_.decide(literal);
    if (!propagator_.propagate()) return false;
    const auto decided = std::ranges::count_if(propagator_.trail().subspan(before), is_projected);
    ways.push_back({literal, static_cast<int>(decided)});
    propagator_.backtrack(propagator_.level() - 1);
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
  open_groups_.resize(propagator_.level() + 1, std::size_t{open_groups_.back()});
  std::size_t& open = open_groups_.back();
  std::optional<Literal> best;
  float best_score = 0;
  for (std::size_t i = 0; i < open;) {
    int size = 0;
    float most = -1;
    Literal liveliest = never;
    for (int variable = groups_[i].least; variable <= groups_[i].most; ++variable) {
      const Literal literal = Literal::of_variable(variable);
      if (!propagator_.is_open(literal)) continue;
      const float activity = learner_.activity(literal);
      ++size;
      if (activity > most) {
        most = activity;
        liveliest = literal;
      }
    }
    if (size == 0) {
      std::swap(groups_[i], groups_[--open]);
      continue;
    }
    const float score =
        (most + 1) / static_cast<float>(order_ == Order::lively ? size : size * size);
    if (score > best_score) {
      best_score = score;
      best = liveliest;
    }
    ++i;
  }
  return best;
}

Literal Enumerator::choose_auxiliary() {
  while (!propagator_.is_open(Literal::of_variable(next_auxiliary_)))
    next_auxiliary_ = next_auxiliary_ % propagator_.variables() + 1;
  return ~Literal::of_variable(next_auxiliary_);
}

void Enumerator::true_variables(int reported, Literals& found) const {
  found.clear();
  for (int variable = 1; variable <= reported; ++variable) {
    if (propagator_.is_true(Literal::of_variable(variable)))
      found.push_back(Literal::of_variable(variable));
  }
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
  propagator_.backtrack(static_cast<int>(path_.size()));
  for (const Literal literal : true_variables) {
    if (literal.variable() <= projection_.variables() && !propagator_.is_true(literal))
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
