#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// The values that are left for the first variables of a model. Each has at most 64.
class Domains {
 public:
  Domains(const Model& model, int variables);

  [[nodiscard]] bool has(Var var, int value) const {
    const auto bit = static_cast<unsigned>(value - least_[var.id]);
    return bit < 64 && ((masks_[var.id] >> bit) & 1U) != 0;
  }
  /// Keeps the values for which this holds.
  void assume(Truth truth);

  /// Takes out values that constraints which always bind rule out, until none can go: singles for
  /// all-different, bounds for sums, and arc consistency for small tables.
  void narrow(const Model& model);

 private:
  [[nodiscard]] bool covers(Var var) const { return var.id >= 0 && var.id < std::ssize(masks_); }
  [[nodiscard]] Range bounds_of(Var var) const;
  template <class Test>
  void keep_if(Var var, Test test);
  void keep(Var var, std::uint64_t mask);

  void narrow_by(const AllDifferent& different);
  void narrow_by(const Linear& linear);
  void narrow_by(const Relation& relation);

  std::vector<int> least_;
  std::vector<std::uint64_t> masks_;
  /// When each variable last lost a value, by a clock that ticks with each loss.
  std::vector<int> changed_at_;
  int clock_ = 0;
  bool emptied_ = false;
};

}  // namespace nobodyhome
