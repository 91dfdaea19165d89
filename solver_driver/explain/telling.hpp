#pragma once

#include <fmt/format.h>

#include "solver_driver/explain/finding.hpp"
#include "solver_driver/explain/names.hpp"
#include "solver_driver/explain/sites.hpp"

namespace nobodyhome::explain {

/// One step as it is put into words, with the phrases that all steps share. Slots go by their
/// turned numbers.
class Telling {
 public:
  /// Gives the number of the step that told a fact.
  using NumberOf = std::function<int(const Finding&)>;

  /// The notes are those before the step, which has this number.
  Telling(Premises& premises, const Notes& notes, const Finding& finding, int number,
          NumberOf number_of);

  [[nodiscard]] Premises& premises() const { return premises_; }
  [[nodiscard]] const Notes& notes() const { return notes_; }
  [[nodiscard]] const Marks& marks() const { return notes_.marks(); }
  /// Unless it cites a fact, it has no use to spare.
  [[nodiscard]] const Finding& finding() const { return finding_; }
  /// The slots that lose a candidate.
  [[nodiscard]] Slots losers() const;
  /// The values that they lose.
  [[nodiscard]] Mask lost() const;

  /// "r1c1 and r1c2 are 1 or 2; r1c3 is not 5", or that there is no solution.
  [[nodiscard]] std::string outcome() const;
  /// The reason as a sentence, and then the outcome as another.
  [[nodiscard]] std::string because(const std::string& reason) const;

  /// What the slots are once they have only the candidates that they have in `after`.
  [[nodiscard]] std::vector<std::string> changes(const Slots& slots, const Marks& before,
                                                 const Marks& after) const;
  [[nodiscard]] Claim claim(int slot, Mask left, Mask lost) const;
  /// What the slots may be by the notes.
  [[nodiscard]] std::string states(const Slots& slots) const { return states(slots, marks()); }
  /// The same, or where that is shorter, only that they lack what these wider marks lack.
  [[nodiscard]] std::string states(const Slots& slots, const Marks& wider) const;

  /// "r1c2, r2c5 and r4c1-r4c6".
  [[nodiscard]] std::string cells(const Slots& slots) const;
  /// "r1c2 or r2c5".
  [[nodiscard]] std::string any_of(const Slots& slots) const;
  [[nodiscard]] std::string digits(Mask mask, std::string_view conjunction = "and") const;
  /// "low", "odd" and so on, or nothing if the digits have no such name.
  [[nodiscard]] std::string class_name(Mask mask) const;
  [[nodiscard]] std::string name(int premise) const { return names({{premise}}); }
  [[nodiscard]] std::string names(const Uses& uses) const;
  /// The rules and clues by which the step keeps cells apart, if it has not named them yet, as in
  /// " (with the anti-knight rule)". Only houses go without saying.
  [[nodiscard]] std::string with_what_else() const;
  /// The same as a sentence.
  [[nodiscard]] std::string unnamed_differences() const;
  /// ", however it runs on in the dark", if the clue is half lit and one of the cells is not on its
  /// lit part.
  [[nodiscard]] std::string however_it_runs(int premise, const Slots& slots) const;

  /// "step 5".
  [[nodiscard]] std::string step(const Fact& fact) const;
  /// "by step 5, ", or nothing if that is the step before.
  [[nodiscard]] std::string by(const Fact& fact) const;

  /// Owns that the words do not give the whole argument.
  void leave_to_a_search() { is_by_search_ = true; }
  [[nodiscard]] bool is_by_search() const { return is_by_search_; }

 private:
  [[nodiscard]] Uses unnamed_uses() const;
  [[nodiscard]] Slots in_reading_order(Slots slots) const;

  Premises& premises_;
  const Notes& notes_;
  const Finding& finding_;
  int number_;
  NumberOf number_of_;
  bool is_by_search_ = false;
  mutable std::set<const Rule*> named_;
};

/// "r1c1 and r1c2 are 1 or 2; r1c3 is not 5", for the notes without these candidates. Of the
/// slots `in_part` it says only what they lose.
std::string losses_in_words(const Literals& lost, const Slots& in_part, const Notes& before,
                            const Layout& layout);

/// With a capital, unless it starts with the name of a cell, and a full stop.
std::string as_sentence(std::string text);

/// The classes into which solvers sort digits, each with its name.
struct DigitClass {
  std::string_view name;
  Mask digits;
};
using Partition = std::vector<DigitClass>;
/// Low and high, odd and even, and where they come out even, thirds and remainders by three.
std::vector<Partition> usual_partitions(const Notes& notes);

}  // namespace nobodyhome::explain
