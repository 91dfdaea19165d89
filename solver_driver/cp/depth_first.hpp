#pragma once

#include <set>

#include "encoder/base/cancellation.hpp"
#include "solver_driver/cp/network.hpp"

namespace nobodyhome::cp {

/// A backtracking search of a network, which can be paused. It branches on the variable with the
/// most conflicts for its size, as in dom/wdeg (Boussemart and others, 2004).
class DepthFirstSearch {
 public:
  /// Solutions count as different only if they differ in the first `projected` variables.
  DepthFirstSearch(Network network, int projected, Cancellation cancellation);

  enum class Step { solution, exhausted, paused };
  /// Goes on until `ticks` gets to the limit, or the cancellation says so.
  Step next(std::uint64_t tick_limit);
  /// At a solution.
  [[nodiscard]] int value_of(Id id) const { return least_of(network_.store()[id]); }

  [[nodiscard]] std::uint64_t ticks() const { return network_.ticks() + ticks_; }
  /// A guess at the part of the search that is done, from 0 to 1, as if all the values of a
  /// variable took equally long (Knuth, 1975).
  [[nodiscard]] double progress() const { return progress_; }
  /// Whether sums take a fair part of the work.
  [[nodiscard]] bool leans_on_sums() const { return 10 * network_.ticks_on_sums() > ticks(); }

  /// Unless it has come far, starts again with the weights that it has learnt. From then on it
  /// tries out every value before it takes a decision on which much depends.
  void restart_with_care();

 private:
  struct Branch {
    Test decision;
    /// Of the store, before the decision.
    int changes;
    /// The part of the whole search that its opposite stands for.
    double other_share;
  };

  [[nodiscard]] std::vector<Mask> domains_up_to(Id end) const;
  std::optional<Id> choose();
  std::optional<Id> look_ahead();
  void assume(Test test);
  void branch_on(Id id);
  bool backtrack();

  Network network_;
  int projected_;
  Cancellation cancellation_;
  std::vector<Branch> branches_;
  /// Whether the present branch may still have a solution that is new.
  bool is_alive_;
  std::set<std::vector<Mask>> seen_;

  std::vector<float> weights_;
  float bump_ = 1;
  /// The part of the whole search that the present branch stands for.
  double share_ = 1;
  /// It looks ahead in branches with a larger share than this.
  double careful_share_ = 1;
  double progress_ = 0;
  std::uint64_t ticks_ = 0;
};

}  // namespace nobodyhome::cp
