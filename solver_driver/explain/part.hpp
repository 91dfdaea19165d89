#pragma once

#include "solver_driver/explain/fillings.hpp"
#include "solver_driver/explain/finding.hpp"

namespace nobodyhome::explain {

/// A piece of the puzzle that a person takes in at a glance, such as a cage with the houses that
/// keep its cells apart. Arguments and chains are made of what parts rule out.
class Part {
 public:
  enum class Sort {
    repeats,  ///< A digit that is known leaves the cells that must differ from it.
    hidden,   ///< A digit has one place in a unit.
    locked,   ///< Its places in one unit lie in another.
    subsets,  ///< All else that one unit shows.
    clue,     ///< A clue or an instance, or a stretch of one.
    piece,    ///< Cells that must be joined.
    face,     ///< Two pieces that cannot cross.
    fact,     ///< What a fact says of a few cells, perhaps together with a clue.
  };

  Part(Sort own_sort, Slots own_slots, Uses own_uses)
      : sort(own_sort), slots(std::move(own_slots)), uses(std::move(own_uses)) {}
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  virtual ~Part() = default;

  /// Takes out what it rules out, or returns false if that is everything. Throws Stopped.
  [[nodiscard]] virtual bool narrow(Marks& marks) = 0;
  /// A table with all its fillings within the marks, if it has one.
  [[nodiscard]] virtual const Fillings* table(const Marks& /*marks*/) const { return nullptr; }
  /// The one of its tables that holds for the widest marks.
  [[nodiscard]] virtual const Fillings* widest_table() const { return nullptr; }
  /// Hears that no wider marks than these will be asked about often. Throws Stopped.
  virtual void settle(const Marks& /*marks*/) {}
  /// Whether `narrow` takes a search.
  [[nodiscard]] virtual bool is_slow() const { return false; }

  /// The one that it is part of. A fact's part may have none.
  [[nodiscard]] int premise() const { return uses.front().premise; }

  const Sort sort;
  /// Sorted, and each with a mask.
  const Slots slots;
  /// That premise comes first.
  const Uses uses;
  Fact fact{};
  /// Whether it has a fact and no clue of its own.
  bool is_a_bare_fact = false;
  /// Whether it is too large to be taken in at a glance after all.
  bool is_wide = false;
  /// Whether it is one of the many small constraints of a line.
  bool is_a_link = false;
  /// Whether smaller parts of the same clue serve where it is slow.
  bool has_stretches = false;
};
using PartPtr = std::unique_ptr<Part>;

/// Whether they are more than two houses have.
inline bool is_wide(const Slots& slots, const Premises& premises) {
  return std::ssize(slots) > 2 * premises.puzzle().layout.longer_side() + 1;
}

// unit_parts.cpp

PartPtr repeats_part(Slots cells, int premise);
PartPtr hidden_part(const Unit& unit, Mask digits);
PartPtr subsets_part(const Unit& unit);
/// The first must be full.
PartPtr locked_part(const Unit& unit, const Unit& other);

// stated_part.cpp

/// Some of a premise's constraints. With a clue's go the differences among their cells. The notes
/// are the widest that it will be asked about, and must outlive it.
PartPtr stated_part(Premises& premises, int premise, std::vector<Constraint> constraints,
                    const Notes& start);
/// One constraint for each premise that keeps some of the slots apart. It adds those to the uses.
std::vector<Constraint> differences_among(const Slots& slots, const Premises& premises, Uses& uses);
/// Just a table, which rests on a fact.
PartPtr fact_part(Fillings table, Fact fact, Uses uses, bool is_bare);
/// Each way to fill the cells within the marks, with no repeats where they must differ, that passes
/// the test. Nothing if there are too many to try.
std::optional<Fillings> fillings_of(const Slots& cells, const Marks& marks,
                                    const Premises& premises,
                                    const std::function<bool(Fillings::Row)>& test);

// pieces.cpp

/// Of a test of a slot that has a mask.
Mask values_passing(Truth truth, const Notes& anything);
/// For each premise that only joins slots into one piece, a part, and for two such that cannot
/// cross, one for each face.
std::vector<PartPtr> piece_parts(const Premises& premises);

}  // namespace nobodyhome::explain
