#pragma once

#include <bit>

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
  /// Whether each of them passes the test. There must be a variable, and it must cover all.
  template <class Test>
  [[nodiscard]] bool all_paired_with(std::span<const Var> vars, Test test) const {
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t common = ~std::uint64_t{0};
      for (const Var var : vars) common &= bits_[var.id * words_ + word];
      for (; common != 0; common &= common - 1) {
        if (!test(Var{static_cast<int>(word) * word_bits + std::countr_zero(common)})) return false;
      }
    }
    return true;
  }

 private:
  static constexpr int word_bits = 64;

  int variables_;
  std::size_t words_;
  std::vector<std::uint64_t> bits_;
};

/// What sees what. This is the one place where that is derived, from sets of variables that must
/// all differ.
class Differences {
 public:
  /// One such set.
  struct Clique {
    Vars vars;  ///< Sorted.
    Range values;
    /// Of the constraint that states it.
    int source = 0;

    /// Whether it holds each of the values exactly once.
    [[nodiscard]] bool is_full() const { return std::ssize(vars) == values.count(); }
    /// Of a full one.
    [[nodiscard]] int total() const { return values.count() * (values.least + values.most) / 2; }
  };

  /// Variables that all differ, and by which their sum is multiplied.
  struct Addend {
    Vars vars;
    int coefficient;
  };

  /// With no sets yet. It looks only at so many of the first variables, those of a solution.
  explicit Differences(int variables) : pairs_(variables), houses_of_(variables) {}
  /// With those of the model's all-different constraints that always bind.
  Differences(const Model& model, int variables);

  void add(Clique clique);

  [[nodiscard]] const PairSet& pairs() const { return pairs_; }
  [[nodiscard]] bool differ(Var a, Var b) const { return pairs_.has(a, b); }
  [[nodiscard]] bool all_differ(const Vars& vars) const;
  [[nodiscard]] Vars seeing_all(const Vars& vars) const { return pairs_.paired_with_all(vars); }
  /// Cuts a sum into few such groups, by a greedy cover with cliques. Guards are not looked at, and
  /// terms with a coefficient of 0 are left out.
  [[nodiscard]] std::vector<Addend> addends_of(const Terms& terms) const;
  /// The full cliques, in the order in which they were added.
  [[nodiscard]] const std::vector<Clique>& houses() const { return houses_; }
  /// Those that have at least two of the variables.
  [[nodiscard]] std::vector<const Clique*> houses_with_two_of(const Vars& vars) const;
  /// The others of three variables or more, such as cages.
  [[nodiscard]] const std::vector<Clique>& partial_cliques() const { return partial_cliques_; }

 private:
  [[nodiscard]] std::vector<Vars> groups_in(Vars vars) const;

  PairSet pairs_;
  std::vector<Clique> houses_;
  std::vector<Clique> partial_cliques_;
  /// For each variable, the places of its houses.
  std::vector<std::vector<int>> houses_of_;
};

}  // namespace nobodyhome
