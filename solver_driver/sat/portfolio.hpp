#pragma once

#include <atomic>

#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {

/// How many solvers are worth loading with this formula, of at most `jobs`.
int portfolio_size_for(const Cnf& cnf, int jobs);

/// A parallel portfolio of CaDiCaL solvers. One works alone at first. If a question with no limit
/// on conflicts proves hard, the others join in with other options. They exchange lemmas, and the
/// first answer counts, so from then on models and cores are a matter of chance.
class Portfolio {
 public:
  Portfolio(const Cnf& cnf, int reported, const Cancellation& cancellation, int jobs);
  Portfolio(const Portfolio&) = delete;
  Portfolio& operator=(const Portfolio&) = delete;
  ~Portfolio() = default;

  void add(Clause clause);
  void prefer(Literal literal);
  SatAnswer solve(Clause assumptions = {}, std::optional<int> conflict_limit = {});

 private:
  Solver& member(int number);

  int reported_;
  std::atomic<bool> answered_ = false;
  Cancellation cancellation_;
  LemmaExchange exchange_;
  /// A helper is loaded in its own thread, when it is first called in.
  std::vector<std::unique_ptr<Solver>> members_;

  /// For the helpers, if there are any.
  std::optional<Cnf> cnf_;
  std::vector<Literals> added_;
  Literals preferred_;
};

}  // namespace nobodyhome
