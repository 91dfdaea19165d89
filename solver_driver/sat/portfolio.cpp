#include "solver_driver/sat/portfolio.hpp"

#include <algorithm>

#include "encoder/base/team.hpp"

namespace nobodyhome {

int portfolio_size_for(const Cnf& cnf, int jobs) {
  // Each member holds the whole formula, and adds less than the one before.
  constexpr int most_members = 16;
  const auto room = static_cast<int>(max_clauses / (cnf.size() + 1));
  return std::max(std::min({jobs, most_members, room}), 1);
}

Portfolio::Portfolio(const Cnf& cnf, int reported, const Cancellation& cancellation, int jobs)
    : reported_(reported),
      cancellation_(cancellation.for_worker(answered_)),
      members_(portfolio_size_for(cnf, jobs)) {
  if (members_.size() > 1) cnf_ = cnf;
  members_.front() = std::make_unique<Solver>(
      cnf, reported, cancellation_, cnf_ ? PortfolioRole{0, &exchange_, true} : PortfolioRole());
}

void Portfolio::add(Clause clause) {
  if (cnf_) added_.emplace_back(clause.begin(), clause.end());
  for (const std::unique_ptr<Solver>& solver : members_) {
    if (solver) solver->add(clause);
  }
}

void Portfolio::prefer(Literal literal) {
  if (cnf_) preferred_.push_back(literal);
  for (const std::unique_ptr<Solver>& solver : members_) {
    if (solver) solver->prefer(literal);
  }
}

Solver& Portfolio::member(int number) {
  std::unique_ptr<Solver>& solver = members_[number];
  if (solver) return *solver;
  solver = std::make_unique<Solver>(cnf_.value(), reported_, cancellation_,
                                    PortfolioRole{number, &exchange_, true});
  for (const Literals& clause : added_) solver->add(clause);
  for (const Literal literal : preferred_) solver->prefer(literal);
  return *solver;
}

SatAnswer Portfolio::solve(Clause assumptions, std::optional<int> conflict_limit) {
  constexpr int conflicts_alone = 500;
  if (conflict_limit || !cnf_) return members_.front()->solve(assumptions, conflict_limit);
  SatAnswer answer = members_.front()->solve(assumptions, conflicts_alone);
  if (answer.outcome != Outcome::unknown || cancellation_.should_stop()) return answer;

  run_team(static_cast<int>(members_.size()), answered_, [&](int number) {
    SatAnswer own = member(number).solve(assumptions);
    if (own.outcome != Outcome::unknown && !answered_.exchange(true)) answer = std::move(own);
  });
  answered_ = false;
  // The answer may have cut a helper's loading short.
  for (std::unique_ptr<Solver>& solver : members_) {
    if (solver && solver != members_.front() && !solver->is_loaded()) solver.reset();
  }
  return answer;
}

}  // namespace nobodyhome
