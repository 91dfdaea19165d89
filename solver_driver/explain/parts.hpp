#pragma once

#include "solver_driver/explain/part.hpp"

namespace nobodyhome::explain {

/// All the parts of a puzzle, and those that facts add. The premises must outlive it.
class Parts {
 public:
  /// The notes are the widest that any part will be asked about.
  Parts(Premises& premises, Notes start);
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() = default;

  [[nodiscard]] Premises& premises() const { return premises_; }
  [[nodiscard]] const Notes& start() const { return start_; }

  [[nodiscard]] const std::vector<Part*>& all() const { return all_; }
  /// Places in that list.
  [[nodiscard]] const std::vector<int>& about(int slot) const { return about_[slot]; }
  /// Those that are read off one premise and no fact. A house that is a unit has none.
  [[nodiscard]] const std::vector<Part*>& of(int premise) const { return of_[premise]; }
  /// Those with a table for the marks that have at least two of these slots, which are sorted.
  [[nodiscard]] std::vector<Part*> tabled_on(const Slots& slots, const Marks& marks) const;

  /// Makes tables for these notes where it can. Throws Stopped.
  void settle(const Notes& notes);
  Part* add(PartPtr part);

 private:
  void add_units();
  void add_parts_of(int premise);

  Premises& premises_;
  Notes start_;
  std::vector<PartPtr> owned_;
  std::vector<Part*> all_;
  std::vector<std::vector<int>> about_;
  std::vector<std::vector<Part*>> of_;
  /// For each part, the change to its slots after which it last settled.
  std::vector<int> settled_at_;
};

/// Adds to a finding all that a part rests on and looks at.
void draw_on(Finding& finding, const Part& part);

}  // namespace nobodyhome::explain
