#pragma once

#include <functional>

#include "solver_driver/explain/refuter.hpp"

namespace nobodyhome::explain {

/// Finds the easiest deduction, time after time. Known patterns and small clusters of premises are
/// tried in a fixed order. After them it looks for a small minimal unsatisfiable set, as Demystify
/// does. The premises must outlive it.
class Explainer {
 public:
  /// The solution must agree with the notes. It only spares questions whose answer it is.
  Explainer(Premises& premises, Notes notes, const Solution& solution, Cancellation cancellation);

  [[nodiscard]] const Notes& notes() const { return notes_; }
  /// Nothing if every candidate that is left is in a solution. Throws Stopped.
  Find next();
  void apply(const Finding& finding);

 private:
  Find next_with_spare();
  Find in_clusters(Clusters::Size size);
  void join_instances(Finding& finding);
  Find easiest_of(std::vector<Finding> leads, std::size_t most_uses);
  void complete(Finding& finding);
  Refuter& refuter();

  Premises& premises_;
  Notes notes_;
  Cancellation cancellation_;
  Possible possible_;
  std::map<Clusters::Size, Clusters> clusters_;
  std::optional<Refuter> refuter_;
};

/// The candidates that a finding leaves alone in their slots.
Literals placed_by(const Finding& finding, const Notes& notes);

}  // namespace nobodyhome::explain
