#pragma once

#include "encoder/model/model.hpp"

namespace nobodyhome {

/// A symmetric relation on the first variables of a model.
class PairSet {
 public:
  explicit PairSet(int variables)
      : variables_(variables),
        words_((variables + word_bits - 1) / word_bits),
        bits_(words_ * variables) {}

  [[nodiscard]] bool covers(Var var) const { return var.id < variables_; }
  [[nodiscard]] bool has(Var a, Var b) const {
    return covers(a) && covers(b) &&
           ((bits_[a.id * words_ + b.id / word_bits] >> (b.id % word_bits)) & 1U) != 0;
  }
  /// Adds each two different variables of the list.
  void add_all(const Vars& vars);
  /// The variables that are paired with all of these.
  [[nodiscard]] Vars paired_with_all(const Vars& vars) const;

 private:
  static constexpr int word_bits = 64;

  int variables_;
  std::size_t words_;
  std::vector<std::uint64_t> bits_;
};

/// What sees what, as far as that follows from the all-different constraints that always bind.
class Differences {
 public:
  /// A set of variables that holds each value of its range exactly once.
  struct House {
    Vars vars;  ///< Sorted.
    Range values;

    [[nodiscard]] int total() const { return values.count() * (values.least + values.most) / 2; }
  };

  /// Looks only at the first variables, which are those of a solution.
  Differences(const Model& model, int variables);

  [[nodiscard]] bool differ(Var a, Var b) const { return pairs_.has(a, b); }
  [[nodiscard]] bool all_differ(const Vars& vars) const;
  [[nodiscard]] Vars seeing_all(const Vars& vars) const { return pairs_.paired_with_all(vars); }
  /// Cuts the variables into few groups that each all differ: a greedy cover by cliques.
  [[nodiscard]] std::vector<Vars> groups_in(Vars vars) const;
  /// In the order of the model.
  [[nodiscard]] const std::vector<House>& houses() const { return houses_; }

 private:
  PairSet pairs_;
  std::vector<House> houses_;
  /// For each variable, the places of its houses.
  std::vector<std::vector<int>> houses_of_;
};

}  // namespace nobodyhome
