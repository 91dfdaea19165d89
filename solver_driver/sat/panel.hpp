#pragma once

#include <atomic>

#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

/// How many solvers are worth loading with this formula, of at most `jobs`.
int team_size_for(const Cnf& cnf, int jobs);

/// A Solver that calls in helpers for a hard question with no limit on conflicts. They exchange
/// lemmas, and the first answer counts. From then on, models and cores are a matter of chance.
class Panel {
 public:
  Panel(const Cnf& cnf, int reported, const Watch& watch, int jobs);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel() = default;

  void add(Clause clause);
  void prefer(Literal literal);
  SatAnswer solve(Clause assumptions = {}, std::optional<int> conflict_limit = {});

 private:
  Solver& member(int number);

  int reported_;
  std::atomic<bool> answered_ = false;
  Watch watch_;
  Exchange exchange_;
  /// A helper is loaded in its own thread, when it is first called in.
  std::vector<std::unique_ptr<Solver>> members_;

  /// For the helpers, if there are any.
  std::optional<Cnf> cnf_;
  std::vector<Literals> added_;
  Literals preferred_;
};

}  // namespace nobodyhome
