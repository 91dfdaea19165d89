#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/cnf/cnf.hpp"
#include "solver_driver/sat/lemma_exchange.hpp"
#include "solver_driver/sat/propagators.hpp"

namespace nobodyhome {

enum class Outcome { satisfiable, unsatisfiable, unknown };

/// A copy of all that one call found. Nothing can be asked of CaDiCaL afterwards, which is how its
/// rules on the order of calls are kept.
struct SatAnswer {
  Outcome outcome = Outcome::unknown;
  /// If satisfiable: those of the reported variables that are true, in order.
  Literals true_variables{};
  /// If unsatisfiable: assumptions that suffice for that, not always fewest.
  Literals core{};
};

class CancellableCadical;

/// CaDiCaL, loaded with what a formula leaves open. It cannot take a propagator, so whenever a
/// model breaks a lazy constraint, it gets clauses that cut that model off and is asked again. Use
/// each Solver in one thread at a time.
class Solver {
 public:
  /// Models report variables 1 to `reported`. If the cancellation stops the loading, every answer
  /// is unknown.
  Solver(const Cnf& cnf, int reported, Cancellation cancellation, PortfolioRole role = {});
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  [[nodiscard]] bool is_loaded() const { return loaded_; }
  void add(Clause clause);
  /// Makes the search try this literal first whenever it decides on its variable.
  void prefer(Literal literal);
  /// The assumptions and the limit last for this call.
  SatAnswer solve(Clause assumptions = {}, std::optional<int> conflict_limit = {});

 private:
  Outcome solve_once(Clause assumptions, std::optional<int> conflict_limit);
  Outcome solve_clauses(Clause assumptions, std::optional<int> conflict_limit);
  bool cut_off_the_model();
  [[nodiscard]] int internal(Literal literal) const { return internal_[literal.index()]; }

  std::unique_ptr<CancellableCadical> cadical_;
  /// By literal: its number in CaDiCaL, or a mark for one that is already decided.
  std::vector<int> internal_;
  Literals reportable_;
  Propagators propagators_;
  /// If there are propagators: what the formula has decided.
  std::optional<Trail> decided_;
  bool loaded_ = false;
};

/// Solves a plain formula as it stands, writing a DRAT proof as text unless `proof` is null.
Outcome solve_with_proof(const Cnf& cnf, std::FILE* proof, const Cancellation& cancellation,
                         std::optional<int> conflict_limit = {});

/// Such as "cadical-1.5.3".
std::string solver_signature();

}  // namespace nobodyhome
