#pragma once

#include "solver_driver/explain/premises.hpp"
#include "solver_driver/search/hybrid_solver.hpp"

namespace nobodyhome::explain {

/// Asks what some premises allow, among the candidates and with no other rule. All of this throws
/// Stopped.
class Trial {
 public:
  /// Limits on conflicts: for a look that may give up, and for a proof that is known to exist.
  static constexpr int glance = 200;
  static constexpr int scrutiny = 20'000;

  Trial(Premises& premises, const Uses& uses, const Notes& notes, const Cancellation& cancellation);

  /// Whether the premises can hold with all of the cube. It tries to make the `preferred` literals
  /// true too.
  Outcome allows(Clause cube, int patience, Clause preferred = {});
  bool forbids(Literal candidate, int patience) {
    return allows({&candidate, 1}, patience) == Outcome::unsatisfiable;
  }
  /// After they were found to hold: the candidates that were true.
  [[nodiscard]] const Literals& filling() const { return filling_; }

  /// Those of the candidates that they are found to forbid. It keeps the fillings that it meets.
  Literals forbidden_among(Literals doubtful, int patience,
                           std::vector<Literals>* fillings = nullptr);
  /// Every way to fill their slots, unless there are more than so many.
  std::optional<std::vector<Literals>> all_fillings(std::size_t most);

 private:
  void keep_filling();

  Formula formula_;
  Slots slots_;
  Cancellation cancellation_;
  HybridSolver solver_;
  Literals filling_;
};

/// Drops each use in turn, from the last, if the others still forbid all the candidates: a
/// deletion-based minimal unsatisfiable set. It gives up once more than `most` are needed.
std::optional<Uses> without_spare(Premises& premises, Uses uses, const Literals& forbidden,
                                  const Notes& notes, const Cancellation& cancellation,
                                  std::size_t most = std::numeric_limits<std::size_t>::max());

/// Cuts each house down to one digit where that is enough.
void narrow_houses(Premises& premises, Uses& uses, const Literals& forbidden, const Notes& notes,
                   const Cancellation& cancellation);

}  // namespace nobodyhome::explain
