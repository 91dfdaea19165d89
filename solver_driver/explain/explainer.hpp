#pragma once

#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/refuter.hpp"
#include "solver_driver/explain/supposer.hpp"
#include "solver_driver/explain/totals.hpp"

namespace nobodyhome::explain {

using Ideas = std::set<Idea>;
inline Ideas all_ideas() {
  using enum Idea;
  return {places, supply, equal_cells, totals, colours, sets, chains};
}

/// Finds the easiest deduction, time after time. Known patterns, facts and chains are tried in a
/// fixed order. After them it looks for a small minimal unsatisfiable set, as Demystify does. The
/// premises must outlive it, and it must outlive its findings.
class Explainer {
 public:
  /// `start` are the widest notes on which a finding will be tried. `solution` has the candidates
  /// of one, which only spare questions whose answer they are. It is empty if there is none.
  /// `unwanted` are the candidates that a goal rules out.
  Explainer(Premises& premises, const Notes& start, const Literals& solution,
            const Literals& unwanted, Ideas ideas);
  Explainer(const Explainer&) = delete;
  Explainer& operator=(const Explainer&) = delete;
  ~Explainer() = default;

  /// With chains, it gives nothing only if every candidate that is left is in a solution. The notes
  /// may only shrink between calls. Throws Stopped.
  Find next(const Notes& notes);

 private:
  static constexpr std::uint64_t most_patience = 6'000'000;
  static constexpr std::uint64_t least_patience = 200'000;

  void list_finders();
  [[nodiscard]] Marks possible_among(const Notes& notes) const;
  Find branching(Supposer& supposer);
  Find by_chains(const Notes& notes);
  Find by_search(const Notes& notes);
  Find smallest_of(std::vector<Finding> leads, const Notes& notes);

  Premises& premises_;
  Ideas ideas_;
  Notes start_;
  bool is_solvable_;
  Possible possible_;
  Marks unwanted_;
  // These are made when singles first run out.
  std::optional<Parts> parts_;
  std::optional<Totals> nearby_totals_;
  std::optional<Totals> totals_of_sets_;
  std::vector<std::pair<Finder, std::optional<Idea>>> finders_;
  std::optional<Refuter> refuter_;
  /// For chains with cases. It shrinks while those fail.
  std::uint64_t patience_ = most_patience;
};

}  // namespace nobodyhome::explain
