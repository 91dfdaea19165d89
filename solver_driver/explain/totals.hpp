#pragma once

#include "solver_driver/explain/combinations.hpp"

namespace nobodyhome::explain {

/// Keeps equations that follow from houses and sums as facts, and reasons from their bounds. Those
/// on few cells become parts. The parts must outlive it and its findings. All of this throws
/// Stopped.
class Totals {
 public:
  enum class Source {
    nearby,  ///< A few houses less the sums in them, or sums added up.
    sets,    ///< Some houses less others.
  };

  Totals(Parts& parts, Source source)
      : parts_(parts), premises_(parts.premises()), source_(source) {}

  /// Seeks equations, unless the notes are much as they were the last time.
  void seek(const Notes& notes);
  Find next(const Notes& notes);

 private:
  struct Entry {
    /// With the cells that were known folded into the total.
    Equation equation;
    Fact total;
    /// If it only compares sets: that they hold the same digits.
    Fact sets;
    /// The clues whose sums it is made of.
    std::vector<int> sources;
    int barren_at = -1;
  };

  void add(const Combination& combination, const Notes& notes);
  [[nodiscard]] Fact fact_on_sets(const Multiples& units) const;
  [[nodiscard]] Finding fact_on_a_total(const Combination& combination, const Equation& equation,
                                        bool folds) const;
  [[nodiscard]] Find by_bounds(const Entry& entry, const Notes& notes) const;
  [[nodiscard]] Find by_counts(const Entry& entry, const Notes& notes) const;

  Parts& parts_;
  const Premises& premises_;
  Source source_;
  std::optional<std::vector<StatedSum>> sums_;
  std::vector<Entry> entries_;
  std::set<Equation> known_;
  /// How many candidates were open when equations were last sought.
  std::optional<std::size_t> sought_at_;
};

}  // namespace nobodyhome::explain
