#include <array>

#include "solver_driver/explain/part.hpp"

// What cells that all differ rule out.

namespace nobodyhome::explain {
namespace {

class Repeats : public Part {
 public:
  Repeats(Slots cells, int premise) : Part(Sort::repeats, std::move(cells), {{premise}}) {}

  bool narrow(Marks& marks) override {
    Mask known = 0;
    for (const int cell : slots) {
      if (!is_single(marks[cell])) continue;
      if ((known & marks[cell]) != 0) return false;
      known |= marks[cell];
    }
    for (const int cell : slots) {
      if (!is_single(marks[cell]) && (marks[cell] &= ~known) == 0) return false;
    }
    return true;
  }
};

class HiddenSingles : public Part {
 public:
  HiddenSingles(const Unit& unit, Mask digits)
      : Part(Sort::hidden, unit.cells, {{unit.premise}}), digits_(digits) {}

  bool narrow(Marks& marks) override {
    cp::Tally tally;
    for (const int cell : slots) tally.add(marks[cell]);
    if (tally.once != digits_) return false;
    for (const int cell : slots) {
      const Mask alone = marks[cell] & ~tally.twice;
      if (!is_single(alone)) return false;
      if (alone != 0) marks[cell] = alone;
    }
    return true;
  }

 private:
  Mask digits_;
};

class Locked : public Part {
 public:
  Locked(const Unit& unit, const Unit& other)
      : Part(Sort::locked, united(unit.cells, other.cells), {{unit.premise}, {other.premise}}),
        shared_(in_both(unit.cells, other.cells)),
        own_(without(unit.cells, shared_)),
        others_(without(other.cells, shared_)) {}

  bool narrow(Marks& marks) override {
    const Mask locked = union_of(shared_, marks) & ~union_of(own_, marks);
    return std::ranges::all_of(others_, [&](int cell) { return (marks[cell] &= ~locked) != 0; });
  }

 private:
  Slots shared_;
  Slots own_;
  Slots others_;
};

// A digit may stand in a cell if some matching of cells to digits has it there: Régin, "A filtering
// algorithm for constraints of difference in CSPs" (1994).
class AllSubsets : public Part {
 public:
  explicit AllSubsets(const Unit& unit) : Part(Sort::subsets, unit.cells, {{unit.premise}}) {}

  bool narrow(Marks& marks) override {
    taken_ = 0;
    for (const int cell : slots) {
      Mask tried = 0;
      if (!match(cell, marks, tried)) return false;
    }
    // For each digit that is taken, those to which its holder can give way in turn.
    std::array<Mask, most_digits> reach{};
    for_each_value(taken_, [&](int digit) { reach.at(digit) = marks[holder_.at(digit)]; });
    for_each_value(taken_, [&](int via) {
      for_each_value(taken_, [&](int digit) {
        if ((reach.at(digit) & bit_at(via)) != 0) reach.at(digit) |= reach.at(via);
      });
    });
    for_each_value(taken_, [&](int own) {
      Mask& mask = marks[holder_.at(own)];
      for_each_value(mask & taken_, [&](int digit) {
        if ((reach.at(digit) & (bit_at(own) | ~taken_)) == 0) mask &= ~bit_at(digit);
      });
    });
    return true;
  }

 private:
  static constexpr std::size_t most_digits = std::numeric_limits<Mask>::digits;

  bool match(int cell, const Marks& marks, Mask& tried) {
    for (Mask left = marks[cell]; (left &= ~tried) != 0;) {
      const Mask free = left & ~taken_;
      const int digit = least_of(free != 0 ? free : left);
      tried |= bit_at(digit);
      if (free == 0 && !match(holder_.at(digit), marks, tried)) continue;
      taken_ |= bit_at(digit);
      holder_.at(digit) = cell;
      return true;
    }
    return false;
  }

  Mask taken_ = 0;
  std::array<int, most_digits> holder_{};
};

}  // namespace

PartPtr repeats_part(Slots cells, int premise) {
  return std::make_unique<Repeats>(std::move(cells), premise);
}
PartPtr hidden_part(const Unit& unit, Mask digits) {
  return std::make_unique<HiddenSingles>(unit, digits);
}
PartPtr subsets_part(const Unit& unit) { return std::make_unique<AllSubsets>(unit); }
PartPtr locked_part(const Unit& unit, const Unit& other) {
  return std::make_unique<Locked>(unit, other);
}

}  // namespace nobodyhome::explain
