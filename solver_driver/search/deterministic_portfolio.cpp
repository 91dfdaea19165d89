#include "solver_driver/search/deterministic_portfolio.hpp"

#include "encoder/base/team.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/search/decoder.hpp"

namespace nobodyhome {
namespace {

class DeterministicPortfolio {
 public:
  DeterministicPortfolio(const Puzzle& puzzle, const Formula& formula,
                         const Cancellation& cancellation, const std::vector<Solution>& solutions)
      : puzzle_(puzzle),
        formula_(formula),
        cancellation_(cancellation.for_worker(settled_)),
        known_(solutions),
        shown_(solutions) {}

  Outcome run(int jobs, std::vector<Solution>& solutions) {
    run_team(jobs, settled_, [&](int member) { member == 0 ? lead() : help(member); });
    if (shown_.empty() && !known_.empty()) shown_.push_back(known_.front());
    solutions = shown_;
    if (shown_.size() == 2) return Outcome::satisfiable;
    return no_more_ ? Outcome::unsatisfiable : Outcome::unknown;
  }

 private:
  void lead() {
    Solver solver = solver_for({0, &exchange_, false});
    for (const Solution& solution : shown_) block(solver, solution);
    while (!settled_ && find(solver, true)) {
    }
    settled_ = true;
  }

  void help(int member) {
    Solver solver = solver_for({member, &exchange_, true});
    do {
      const std::scoped_lock lock(mutex_);
      if (known_.size() > 1) return;
      for (const Solution& solution : known_) block(solver, solution);
    } while (find(solver, false));
  }

  // Returns whether it found a solution. That is made known before it is blocked, since lemmas may
  // then deny it to the others.
  bool find(Solver& solver, bool is_leader) {
    const SatAnswer answer = solver.solve();
    const Variables& variables = formula_.variables;
    const std::scoped_lock lock(mutex_);
    if (answer.outcome == Outcome::satisfiable) {
      const Solution solution = decode(answer.true_variables, variables, Checker(puzzle_));
      const auto is_same = [&](const Solution& other) {
        return variables.is_same(other, solution);
      };
      if (std::ranges::none_of(known_, is_same)) known_.push_back(solution);
      if (is_leader) shown_.push_back(solution);
      block(solver, solution);
    }
    if (answer.outcome == Outcome::unsatisfiable && known_.size() < 2) no_more_ = true;
    if (no_more_ && known_.size() > 1) throw InternalError("two searches disagree");
    // The one solution may still have several sets of the unknowns that do not count.
    const bool awaits_leader = formula_.variables.projected() < formula_.variables.count() &&
                               shown_.size() < known_.size();
    if (shown_.size() == 2 || (no_more_ && !awaits_leader)) settled_ = true;
    return answer.outcome == Outcome::satisfiable;
  }

  Solver solver_for(PortfolioRole role) {
    return {formula_.cnf, formula_.variables.count(), cancellation_, role};
  }

  void block(Solver& solver, const Solution& solution) const {
    solver.add(formula_.variables.blocking_clause(solution));
  }

  const Puzzle& puzzle_;
  const Formula& formula_;
  std::atomic<bool> settled_ = false;
  Cancellation cancellation_;
  LemmaExchange exchange_;

  std::mutex mutex_;
  std::vector<Solution> known_;
  /// Those that the leader has found.
  std::vector<Solution> shown_;
  bool no_more_ = false;
};

}  // namespace

Outcome search_deterministically(const Puzzle& puzzle, const Formula& formula, int jobs,
                                 const Cancellation& cancellation,
                                 std::vector<Solution>& solutions) {
  return DeterministicPortfolio(puzzle, formula, cancellation, solutions).run(jobs, solutions);
}

}  // namespace nobodyhome
