#pragma once

#include "solver_driver/explain/part.hpp"

namespace nobodyhome::explain {

/// The digits of some cells of the grid, each so many times, make a total.
struct Equation {
  /// Sorted, with no cell twice and none 0 times.
  Addends addends;
  int total = 0;

  friend bool operator==(const Equation&, const Equation&) = default;
  // In libc++ 16 a container has no <=>, but a tuple of them has.
  friend auto operator<=>(const Equation& a, const Equation& b) {
    return std::tie(a.addends, a.total) <=> std::tie(b.addends, b.total);
  }
};

Equation negated(Equation equation);
/// Those that are added, or with a negative sign those that are taken away.
Addends with_sign(Addends addends, int sign);

/// Those that a premise states outright.
std::vector<Equation> sums_in(const Premises& premises, int premise);

/// "r1c1, r1c2 and twice r5c5", for the addends of one sign.
std::string side_in_words(const Telling& telling, const Addends& addends, int sign);
/// "r1c1 and r1c2 make 3 more than r5c5".
std::string equation_in_words(const Telling& telling, Equation equation);

/// Cuts an equation into groups of cells that all differ or lie on one clue, and sees what room the
/// others leave to each group.
class Reckoning {
 public:
  enum class Way {
    least,       ///< Each group adds at least so much.
    most,        ///< At most so much.
    remainders,  ///< Each leaves one remainder by some divisor.
  };

  /// With `counted`, a cell is worth 1 if it has one of those digits and else 0. A group may lie on
  /// any of the parts, which must outlive this, or in any unit. With `own`, that premise may be
  /// taken as read. The groups are chosen to suit the notes.
  Reckoning(Equation equation, Way way, Mask counted, const Premises& premises, const Notes& notes,
            const std::vector<Part*>& parts, std::optional<int> own = {});

  /// How far the groups at their extremes fall short of the total.
  [[nodiscard]] int slack(const Marks& marks) const;
  /// Returns false if the total cannot be made.
  [[nodiscard]] bool narrow(Marks& marks) const;

  /// How many groups have a choice left.
  [[nodiscard]] int open_groups(const Marks& marks) const;
  /// Adds what the groups rest on and look at.
  void ground(Finding& finding) const;
  /// "r1c1 and r1c2 make at least 3, and r5c5 is at most 9".
  [[nodiscard]] std::string words(const Telling& telling) const;

 private:
  /// Its addends have one sign. With no part, its cells all differ.
  struct Group {
    Addends addends;
    const Part* part = nullptr;
    std::optional<int> premise{};
  };
  /// All its totals are `rest` more than a multiple of `divisor`, which is 0 if it has just one.
  struct Residue {
    int rest = 0;
    int divisor = 0;
  };

  void choose(std::vector<Group> offers, const Marks& marks);
  [[nodiscard]] int gain_of(const Group& group, const Marks& marks) const;
  [[nodiscard]] int worth(int bit) const;
  [[nodiscard]] int total_of(const Group& group, Fillings::Row row) const;
  [[nodiscard]] int least_of_one(Addend addend, Mask mask) const;
  [[nodiscard]] int least_if_different(const Addends& addends, const Marks& marks) const;
  [[nodiscard]] int least_in(const Group& group, const Marks& marks) const;
  [[nodiscard]] Residue residue_of(const Group& group, const Marks& marks) const;
  [[nodiscard]] Residue residue_without(const Group& group, const Marks& marks) const;
  [[nodiscard]] bool keep(const Group& group, Marks& marks,
                          const std::function<bool(int)>& fits) const;
  [[nodiscard]] std::string words_on_remainders(const Telling& telling) const;

  Equation equation_;
  Way way_;
  Mask counted_;
  Digit least_digit_;
  std::optional<int> own_;
  std::vector<Group> groups_;
};

}  // namespace nobodyhome::explain
