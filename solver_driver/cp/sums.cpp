#include <array>

#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {
namespace {

// Variables that all differ, and by which their sum is multiplied.
struct Addend {
  Ids ids;
  int coefficient;
};

Ids ids_of(const std::vector<Addend>& addends) {
  Ids ids;
  for (const Addend& addend : addends) ids.insert(ids.end(), addend.ids.begin(), addend.ids.end());
  return ids;
}

// The values, and those up to so many steps above or below one of them.
template <bool upwards>
Mask widened(Mask values, int steps) {
  steps = std::min(steps, possible_values.most);
  for (int done = 0; done < steps;) {
    const int more = std::min(done + 1, steps - done);
    values |= upwards ? values << more : values >> more;
    done += more;
  }
  return values;
}

// With few open variables it tries all their values. Otherwise it goes by bounds, which for
// different values are far tighter than the sum of each one's bounds.
class SumFilter : public Filter {
 public:
  SumFilter(std::vector<Addend> addends, Range range, const Differences& differences)
      : Filter(ids_of(addends), 4, Subject::sums),
        range_(range),
        differences_(differences),
        open_(scope().size()) {
    for (Addend& addend : addends) {
      const auto size = static_cast<int>(addend.ids.size());
      most_lift_ += std::abs(addend.coefficient) * size * (size - 1) / 2;
      for (const Id id : addend.ids) terms_.push_back({id, addend.coefficient});
      groups_.push_back({std::move(addend.ids), addend.coefficient});
    }
  }

  bool apply(Store& store) override {
    // Twice the middle of the sum's bounds, and the distance between them.
    int middle = 0;
    int spread = 0;
    int widest = 0;
    int fixed_sum = 0;
    std::size_t open = 0;
    for (const OpenTerm term : terms_) {
      const int least = term.coefficient * least_of(store[term.id]);
      const int most = term.coefficient * most_of(store[term.id]);
      middle += least + most;
      spread += std::abs(most - least);
      widest = std::max(widest, std::abs(most - least));
      fixed_sum += least == most ? least : 0;
      open_[open] = term;
      open += least == most ? 0 : 1;
    }
    if (open == 0) return range_.contains(fixed_sum);
    const int slack =
        std::min(range_.most - (middle - spread) / 2, (middle + spread) / 2 - range_.least);
    if (slack < 0) return false;
    if (open > 2 && slack >= widest + most_lift_) return true;
    if (range_.count() == 1 && (open == 2 || open == 3) &&
        std::abs(open_[open - 1].coefficient) == 1)
      return try_all(store, std::span(open_).first(open), range_.least - fixed_sum);
    return keep_within_bounds(store);
  }

 private:
  struct Group {
    Ids ids;
    int coefficient;
    /// The least and the largest sets of different values that its bounds allow.
    Mask lowest = 0;
    Mask highest = 0;
    /// How far their sums are from those of the variables' own bounds.
    int lift = 0;
    int drop = 0;
  };
  struct OpenTerm {
    Id id;
    int coefficient;
  };

  // The last term follows from the others.
  bool try_all(Store& store, std::span<const OpenTerm> terms, int total) const {
    const bool has_three = terms.size() == 3;
    const OpenTerm a = terms.front();
    const OpenTerm b = terms[terms.size() - 2];
    const OpenTerm c = terms.back();
    const auto if_apart = [&](OpenTerm one, OpenTerm other) {
      return differences_.differ({one.id}, {other.id}) ? ~Mask{0} : 0;
    };
    const Mask apart_ab = has_three ? if_apart(a, b) : 0;
    const Mask apart_ac = has_three ? if_apart(a, c) : 0;
    const Mask apart_bc = if_apart(b, c);
    std::array<Mask, 3> supported{};
    for_each_value(has_three ? store[a.id] : only(0), [&](int x) {
      const int rest = total - a.coefficient * x;
      const Mask own = Mask{1} << x;
      const Mask last = store[c.id] & ~(own & apart_ac);
      Mask fits = 0;
      for_each_value(store[b.id] & ~(own & apart_ab), [&](int y) {
        const Mask z =
            only(c.coefficient * (rest - b.coefficient * y)) & last & ~((Mask{1} << y) & apart_bc);
        fits |= static_cast<Mask>(z != 0) << y;
        supported[2] |= z;
      });
      supported[0] |= fits != 0 ? own : 0;
      supported[1] |= fits;
    });
    return store.keep(c.id, supported[2]) && store.keep(b.id, supported[1]) &&
           (!has_three || store.keep(a.id, supported[0]));
  }

  // Each variable in turn takes the first free value from its bound on. As with cars that park in a
  // one-way street, the places that get taken do not depend on the order.
  static std::optional<Range> measure(const Store& store, Group& group) {
    Mask all = 0;
    for (const Id id : group.ids) all |= store[id];
    Mask lowest = 0;
    Mask highest = 0;
    Range own = exactly(0);
    Range apart = exactly(0);
    for (const Id id : group.ids) {
      const Mask domain = store[id];
      const int most = most_of(domain);
      const Mask above = all & ~lowest & ~(lowest_bit(domain) - 1);
      const Mask below = all & ~highest & ((Mask{2} << most) - 1);
      if (above == 0 || below == 0) return std::nullopt;
      lowest |= lowest_bit(above);
      highest |= Mask{1} << most_of(below);
      own = {own.least + least_of(domain), own.most + most};
      apart = {apart.least + least_of(above), apart.most + most_of(below)};
    }
    group.lowest = lowest;
    group.highest = highest;
    group.lift = apart.least - own.least;
    group.drop = own.most - apart.most;
    if (group.coefficient < 0) std::swap(apart.least, apart.most);
    return Range{group.coefficient * apart.least, group.coefficient * apart.most};
  }

  bool keep_within_bounds(Store& store) {
    Range sum = exactly(0);
    for (Group& group : groups_) {
      const std::optional<Range> part = measure(store, group);
      if (!part) return false;
      sum = {sum.least + part->least, sum.most + part->most};
    }
    if (range_.most < sum.least || sum.most < range_.least) return false;
    for (const Group& group : groups_) {
      int rise = range_.most - sum.least;
      int fall = sum.most - range_.least;
      if (group.coefficient < 0) std::swap(rise, fall);
      if (const int factor = std::abs(group.coefficient); factor != 1) {
        rise /= factor;
        fall /= factor;
      }
      if (std::min(rise, fall) >= most_of(group.highest) - least_of(group.lowest)) continue;
      const Mask allowed = widened<true>(group.lowest, rise) & widened<false>(group.highest, fall);
      for (const Id id : group.ids) {
        const Range own{most_of(store[id]) - fall - group.drop,
                        least_of(store[id]) + rise + group.lift};
        if (!store.keep(id, allowed & within(own))) return false;
      }
    }
    return true;
  }

  std::vector<Group> groups_;
  std::vector<OpenTerm> terms_;
  /// By how much the differences can tighten a bound.
  int most_lift_ = 0;
  Range range_;
  const Differences& differences_;
  std::vector<OpenTerm> open_;
};

// Adds the sets of so many of the values that have this total. Returns false if there are too many,
// or once it has taken all its steps.
bool list_sets(Mask chosen, Mask values, int count, int total, std::vector<Mask>& sets,
               int& steps) {
  if (count == 0 && total == 0) sets.push_back(chosen);
  if (--steps < 0 || sets.size() > most_sets_of_a_cage) return false;
  if (count == 0 || size_of(values) < count) return true;
  const int apart = count * (count - 1) / 2;
  const int highest = most_of(values);
  if (total < count * least_of(values) + apart || total > count * highest - apart) return true;
  values &= ~only(highest);
  return list_sets(chosen | only(highest), values, count - 1, total - highest, sets, steps) &&
         list_sets(chosen, values, count, total, sets, steps);
}

}  // namespace

FilterPtr linear_filter(const std::map<Id, int>& coefficients, Range range, const Store& store,
                        const Differences& differences) {
  Terms terms;
  for (const auto& [id, coefficient] : coefficients) terms.push_back({{id}, coefficient});
  std::vector<Addend> addends;
  for (const auto& [group, coefficient] : differences.addends_of(terms))
    addends.push_back({ids_among(group), coefficient});
  if (addends.size() == 1 && addends[0].ids.size() > 1 && std::abs(addends[0].coefficient) == 1 &&
      range.count() == 1) {
    const Ids& ids = addends[0].ids;
    Mask values = 0;
    for (const Id id : ids) values |= store[id];
    std::vector<Mask> sets;
    int steps = 10'000;
    if (list_sets(0, values, static_cast<int>(ids.size()), addends[0].coefficient * range.least,
                  sets, steps))
      return cage_filter(ids, std::move(sets), store, differences);
  }
  // A term with a coefficient of 1 is the one that can follow from the others, so those come last.
  std::ranges::stable_sort(addends, std::greater(),
                           [](const Addend& addend) { return std::abs(addend.coefficient); });
  return std::make_unique<SumFilter>(std::move(addends), range, differences);
}

}  // namespace nobodyhome::cp
