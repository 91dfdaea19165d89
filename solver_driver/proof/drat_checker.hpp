#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace nobodyhome {

/// Checks DRAT steps forwards. It shares no code with CaDiCaL or with the encoder.
///
/// A literal that unit propagation has fixed stays fixed even if its reason is deleted. That is
/// sound, since it is then treated as a unit clause of the formula.
class DratChecker {
 public:
  /// All take DIMACS literals.
  void add_premise(std::span<const int> clause);
  /// Adds the clause if it has RUP, or RAT on its first literal. Returns whether it had.
  [[nodiscard]] bool add_lemma(std::span<const int> clause);
  /// Deleting a clause that is not there does nothing.
  void remove(std::span<const int> clause);

 private:
  using Lit = std::uint32_t;  // Twice the variable, plus 1 if negated.
  using Lits = std::vector<Lit>;

  struct Stored {
    std::size_t start;
    std::uint32_t size;  // 0 once deleted.
  };
  struct Watcher {
    std::uint32_t clause;
    Lit blocker;
  };

  [[nodiscard]] bool is_true(Lit lit) const { return true_[lit] != 0; }
  [[nodiscard]] bool is_false(Lit lit) const { return is_true(lit ^ 1U); }
  std::span<Lit> literals_of(std::uint32_t clause);

  Lits translate(std::span<const int> clause);
  void store(Lits clause);
  void assign(Lit lit);
  void backtrack(std::size_t trail_size);
  bool propagates_to_conflict();
  bool visit_watchers(Lit falsified);
  bool denial_conflicts(std::span<const Lit> clause, Lit except);
  bool has_rat(Lit pivot);

  std::unordered_map<int, Lit> variables_;
  Lits arena_;
  std::vector<Stored> clauses_;
  std::unordered_multimap<std::uint64_t, std::uint32_t> by_hash_;
  std::vector<std::vector<Watcher>> watchers_;
  std::vector<std::uint8_t> true_;
  Lits trail_;
  std::size_t propagated_ = 0;
  bool refuted_ = false;
};

}  // namespace nobodyhome
