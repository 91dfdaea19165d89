#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "encoder/base/range.hpp"

/// Constraint programming: a search that reasons on the model itself, with sets of values in the
/// place of clauses. It learns nothing, but it needs no formula, and on sums it is far faster.
namespace nobodyhome::cp {

/// A set of values. Bit v stands for the value v.
using Mask = std::uint64_t;
inline constexpr Range possible_values{0, 62};

/// These are empty where they leave the possible values.
constexpr Mask only(int value) { return possible_values.contains(value) ? Mask{1} << value : 0; }
constexpr Mask within(Range range) {
  range = overlap(range, possible_values);
  return range.count() > 0 ? (Mask{2} << range.most) - (Mask{1} << range.least) : 0;
}

/// These are for a set that is not empty.
constexpr bool is_single(Mask mask) { return (mask & (mask - 1)) == 0; }
constexpr int least_of(Mask mask) { return std::countr_zero(mask); }
constexpr int most_of(Mask mask) { return 63 - std::countl_zero(mask); }
constexpr Mask lowest_bit(Mask mask) { return mask & (~mask + 1); }

/// The instruction for this is not in every processor's basic set, and a call in its place is slow.
inline int size_of(Mask mask) {
  static constexpr auto sizes = [] {
    std::array<std::uint8_t, 1024> table{};
    for (unsigned small = 0; small < table.size(); ++small) table[small] = std::popcount(small);
    return table;
  }();
  return mask < sizes.size() ? sizes[mask] : std::popcount(mask);
}

/// Calls `visit` with each value, from the least up.
template <class Visit>
constexpr void for_each_value(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(least_of(mask));
}

/// Which values some domains have at least once, at least twice, and alone.
struct Tally {
  Mask once = 0;
  Mask twice = 0;
  Mask fixed = 0;

  void add(Mask domain) {
    twice |= once & domain;
    once |= domain;
    fixed |= is_single(domain) ? domain : 0;
  }
};

/// The number of a variable in a Store.
using Id = int;
using Ids = std::vector<Id>;

/// Whether a variable has one of some values.
struct Test {
  Id id;
  Mask values;

  constexpr Test operator!() const { return {id, ~values}; }
};
using Tests = std::vector<Test>;

/// The domain of each variable, and a trail of the changes so that they can be taken back. No
/// domain is ever empty.
class Store {
 public:
  struct Change {
    Id id;
    /// Whether it left one value.
    bool fixes;
    Mask before;
  };

  Id add(Mask domain) {
    domains_.push_back(domain);
    trail_.resize(trail_.size() + size_of(domain));
    return size() - 1;
  }

  [[nodiscard]] int size() const { return static_cast<int>(domains_.size()); }
  [[nodiscard]] Mask operator[](Id id) const { return domains_[id]; }
  [[nodiscard]] bool can_pass(Test test) const { return (domains_[test.id] & test.values) != 0; }
  [[nodiscard]] bool must_pass(Test test) const { return !can_pass(!test); }

  /// Takes out all other values. Returns false, and changes nothing, if none would be left.
  [[nodiscard]] bool keep(Id id, Mask values) {
    const Mask before = domains_[id];
    const Mask after = before & values;
    if (after == 0) return false;
    // Whether anything changes is hard to predict, so this has no branch for that.
    trail_[changes_] = {id, is_single(after), before};
    changes_ += after != before ? 1 : 0;
    domains_[id] = after;
    return true;
  }
  [[nodiscard]] bool keep(Test test) { return keep(test.id, test.values); }
  [[nodiscard]] bool keep_in_all(std::span<const Id> ids, Mask values) {
    for (const Id id : ids) {
      if (!keep(id, values)) return false;
    }
    return true;
  }

  [[nodiscard]] int changes() const { return static_cast<int>(changes_); }
  [[nodiscard]] Change change(int number) const { return trail_[number]; }
  /// Goes back to when there were so many changes.
  void undo_to(int changes) {
    for (int last = this->changes(); last > changes; --last)
      domains_[trail_[last - 1].id] = trail_[last - 1].before;
    changes_ = changes;
  }

 private:
  std::vector<Mask> domains_;
  /// It has room for each value to go singly.
  std::vector<Change> trail_;
  long long changes_ = 0;
};

}  // namespace nobodyhome::cp
