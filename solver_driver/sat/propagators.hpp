#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solver_driver/sat/propagator.hpp"

namespace nobodyhome {

/// The propagators of a formula's lazy constraints, with their conditions. They serve one Trail.
class Propagators {
 public:
  explicit Propagators(const Cnf& cnf);

  [[nodiscard]] bool empty() const { return entries_.empty(); }

  enum class Result { settled, assigned, failed };
  /// Once the clauses force no more: runs those that are due until one assigns something, which
  /// gets this reason.
  Result propagate(Trail& trail, Reason reason);
  /// After a conflict, what was due no longer is.
  void rest();

  /// The false literals that forced one that it has assigned. They are worked out once.
  const Literals& causes_of(const Trail& trail, Literal literal);
  /// After it has failed: a clause that follows from a constraint, and is false.
  [[nodiscard]] const Literals& conflict() const { return conflict_; }

  /// Such clauses for a trail in which all the `variables` have values; none if it is a model.
  std::vector<Literals> cuts_for(const Trail& trail);
  [[nodiscard]] const Literals& variables() const { return variables_; }

  [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

 private:
  struct Entry {
    std::unique_ptr<Propagator> propagator;
    Clause escapes;
    bool is_due = true;
  };
  /// How a variable was forced.
  struct Record {
    std::uint32_t entry = 0;
    std::size_t length = 0;
    Inference inference{};
    bool is_explained = false;
    Literals causes{};
  };

  Result run(std::uint32_t number, Trail& trail, Reason reason);
  void write_clause(const Entry& entry, Past past, const Inference& inference, Literals& clause);

  /// A copy, so that the formula need not outlive this.
  std::vector<LazyPiece> pieces_;
  std::vector<Entry> entries_;
  /// By literal: the entries that are due once it is true.
  std::vector<std::vector<std::uint32_t>> triggered_;
  std::vector<std::uint32_t> due_;
  /// By variable.
  std::vector<Record> records_;
  Literals variables_;
  Inferences found_;
  Literals conflict_;
  std::uint64_t ticks_ = 0;
};

}  // namespace nobodyhome
