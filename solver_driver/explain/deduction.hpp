#pragma once

#include "solver_driver/explain/sites.hpp"
#include "solver_driver/explain/trimming.hpp"

namespace nobodyhome::explain {

/// A value of a cell or an unknown, as it is shown.
struct Entry {
  Site site;
  int value;
};

/// A clue, a house, or one instance of a rule.
struct Ground {
  /// With none, it is a house.
  std::optional<Clue> clue{};
  /// Of an instance.
  std::optional<Cells> cells{};
  /// In the puzzle's layout, and the one digit that matters in it.
  const House* house = nullptr;
  std::optional<Digit> digit{};

  friend bool operator==(const Ground&, const Ground&) = default;
};

/// A lesson as it is shown.
struct Learnt {
  Lesson::Sort sort;
  /// In reading order, each with how many times it counts.
  std::vector<std::pair<Site, int>> sites{};
  /// The total, the number of whole sets, or the value that one of them has.
  int number = 0;
  std::vector<std::vector<Digit>> classes{};
  std::vector<std::vector<int>> patterns{};
};

/// One step of a solve, as it is told.
struct Deduction {
  std::string technique;
  /// From 1.
  int number = 0;
  /// Whether it takes more than a known pattern or one clue.
  bool has_an_idea = false;
  /// With those of the steps that it cites.
  std::vector<Ground> uses{};
  std::vector<int> cites{};
  std::vector<Entry> places{};
  /// From slots in which it places nothing.
  std::vector<Entry> removes{};
  std::vector<Learnt> learns{};
  std::string text{};
  /// Whether the text does not give the whole argument.
  bool is_by_search = false;
  /// Of a single, what it is in a run of them: "5 in r1c2 (box 1)".
  std::string brief{};
  /// Where to look, with nothing given away.
  std::string where{};
  double effort = 1;
  /// All that its uses speak of or its text names, with the places of outside clues.
  Cells cells{};
  /// In fog: the clues that it takes as known though they are partly hidden, and the cells it
  /// lights.
  std::vector<Clue> leans_on{};
  Cells lit{};
};

/// Puts steps into words and numbers them. A fact becomes a step when it is first cited.
class Narrator {
 public:
  /// The clues of the premises stand for those in the same places of this puzzle.
  explicit Narrator(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// The facts that are new, and last the step itself. The notes are those before it. Without
  /// `in_words`, they have only their numbers, techniques and efforts. Throws Stopped.
  std::vector<Deduction> tell(const Taken& taken, const Notes& notes, bool in_words = true);

 private:
  struct Told {
    std::vector<Lesson> lessons;
    int number;
    Fact fact;
    Premises* premises;
  };

  [[nodiscard]] const Told* find(const Finding& fact) const;
  void tell_facts(const Finding& finding, Premises& premises, const Notes& notes, bool in_words,
                  std::vector<Deduction>& steps);
  Deduction deduction_of(Finding finding, Premises& premises, const Notes& notes, bool in_words);
  void add_grounds(const Finding& finding, const Premises& premises, Deduction& step) const;

  const Puzzle& puzzle_;
  int steps_ = 0;
  std::vector<Told> told_;
};

}  // namespace nobodyhome::explain
