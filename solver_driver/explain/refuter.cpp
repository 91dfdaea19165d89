#include "solver_driver/explain/refuter.hpp"

#include "nobodyhome/error.hpp"

namespace nobodyhome::explain {
namespace {

// Those of cells with few candidates first, since ruling one out does most there.
Literals suspects_in(const Notes& notes, const Possible& possible) {
  Literals suspects = notes.open_candidates();
  std::erase_if(suspects, [&](Literal one) { return possible[one.variable()]; });
  std::ranges::stable_sort(
      suspects, {}, [&](Literal one) { return notes.count(notes.variables().slot_of(one)); });
  return suspects;
}

}  // namespace

Refuter::Refuter(Premises& premises, const Notes& notes)
    : formula_(premises.switched_formula(notes)),
      cancellation_(premises.cancellation()),
      trail_(formula_.cnf),
      clauses_(formula_.cnf, trail_),
      visits_(formula_.cnf.variables() + 1),
      told_(formula_.variables.count() + 1) {
  for (int premise = 0; premise < premises.size(); ++premise)
    premise_of_switch_[formula_.switches[premise]] = premise;
}

// What is ruled out goes to level 0, and each switch is a decision.
void Refuter::start_from(const Notes& notes) {
  trail_.backtrack(0);
  for (int variable = 1; variable <= formula_.variables.count(); ++variable) {
    const Literal absent = ~Literal::of_variable(variable);
    if (!notes.has(~absent) && trail_.is_open(absent)) clauses_.learn(trail_, {&absent, 1}, 0);
  }
  bool is_consistent = clauses_.propagate(trail_);
  for (const Literal on : formula_.switches) {
    is_consistent = is_consistent && !trail_.is_false(on);
    if (!is_consistent) break;
    trail_.decide(on);
    is_consistent = clauses_.propagate(trail_);
  }
  if (!is_consistent) throw InternalError("the steps have ruled out a solution");
}

Uses Refuter::uses_in(Clause core) const {
  Uses uses;
  for (const Literal literal : core) {
    if (const auto found = premise_of_switch_.find(literal); found != premise_of_switch_.end())
      uses.push_back({found->second});
  }
  return uses;
}

// The switches from which these false literals follow, the nearest first.
Uses Refuter::uses_behind(Literals literals) {
  ++visit_;
  Literals decisions;
  for (std::size_t next = 0; next < literals.size(); ++next) {
    const Literal literal = literals[next];
    if (std::exchange(visits_[literal.variable()], visit_) == visit_ ||
        trail_.level_of(literal) == 0)
      continue;
    if (trail_.is_decision(literal)) {
      decisions.push_back(~literal);
    } else {
      clauses_.for_each_cause(trail_, literal, [&](Literal cause) { literals.push_back(cause); });
    }
  }
  return uses_in(decisions);
}

std::vector<Finding> Refuter::by_propagation(const Notes& notes, const Possible& possible) {
  start_from(notes);
  const int level = trail_.level();
  const std::size_t known = trail_.literals().size();
  // What a candidate implies without failing cannot fail either.
  Possible harmless = possible;
  std::vector<Finding> findings;
  for (const Literal candidate : suspects_in(notes, possible)) {
    cancellation_.throw_if_stopped();
    if (harmless[candidate.variable()]) continue;
    Literals broken;
    if (trail_.is_false(candidate)) {
      broken = {candidate};
    } else if (trail_.decide(candidate); !clauses_.propagate(trail_)) {
      broken.insert(broken.end(), clauses_.conflict().begin(), clauses_.conflict().end());
    } else {
      for (const Literal implied : trail_.literals().subspan(known)) {
        if (!implied.negated() && implied.variable() < std::ssize(harmless))
          harmless[implied.variable()] = true;
      }
    }
    if (!broken.empty())
      findings.push_back({.uses = uses_behind(std::move(broken)), .forbidden = {candidate}});
    trail_.backtrack(level);
  }
  return findings;
}

std::optional<Uses> Refuter::refute(Literal candidate, int patience, Possible& possible) {
  Literals assumptions = formula_.switches;
  assumptions.push_back(candidate);
  SatAnswer answer = solver_->solve(assumptions, patience);
  cancellation_.throw_if_stopped();
  for (const Literal one : answer.true_variables) possible[one.variable()] = true;
  if (answer.outcome != Outcome::unsatisfiable) return std::nullopt;
  return uses_in(answer.core);
}

void Refuter::load_solver(const Notes& notes) {
  if (!solver_)
    solver_ = std::make_unique<Solver>(formula_.cnf, formula_.variables.count(), cancellation_);
  for (int variable = 1; variable <= formula_.variables.count(); ++variable) {
    const Literal absent = ~Literal::of_variable(variable);
    if (notes.has(~absent) || told_[variable]) continue;
    solver_->add({&absent, 1});
    told_[variable] = true;
  }
}

bool Refuter::has_one_to_refute(const Notes& notes, Possible& possible) {
  constexpr int patience = 100;
  constexpr int most_misses = 5;
  load_solver(notes);
  int misses = 0;
  for (const Literal candidate : suspects_in(notes, possible)) {
    if (misses == most_misses || possible[candidate.variable()]) continue;
    refute(candidate, patience, possible);
    misses += possible[candidate.variable()] ? 0 : 1;
  }
  return misses > 0;
}

Uses Refuter::clash(const Notes& notes) {
  load_solver(notes);
  const SatAnswer answer = solver_->solve(formula_.switches);
  if (answer.outcome == Outcome::unknown) throw Stopped();
  return answer.outcome == Outcome::unsatisfiable ? uses_in(answer.core) : Uses();
}

std::vector<Finding> Refuter::by_search(const Notes& notes, Possible& possible) {
  constexpr int first_patience = 10;
  constexpr int most_conflicts = 1'000'000'000;
  constexpr std::size_t enough = 8;
  // Past this many that are too hard, the rest are likely to be as well.
  constexpr int most_misses = 40;
  load_solver(notes);
  std::vector<Finding> findings;
  for (int patience = first_patience; findings.empty();
       patience = std::min(patience, most_conflicts / 4) * 4) {
    const Literals suspects = suspects_in(notes, possible);
    if (suspects.empty()) break;
    int misses = 0;
    for (const Literal candidate : suspects) {
      if (possible[candidate.variable()] || findings.size() == enough || misses == most_misses)
        continue;
      std::optional<Uses> uses = refute(candidate, patience, possible);
      misses += uses || possible[candidate.variable()] ? 0 : 1;
      if (uses) findings.push_back({.uses = std::move(*uses), .forbidden = {candidate}});
    }
  }
  return findings;
}

}  // namespace nobodyhome::explain
