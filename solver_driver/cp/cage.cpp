#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {
namespace {

// For a list of at most 64 sets of values, finds at once which of them meet some values.
class SetIndex {
 public:
  /// A bit for each set.
  using Sets = std::uint64_t;

  /// With `complements`, it is for the values that each set lacks.
  SetIndex(const std::vector<Mask>& sets, Mask values, bool complements)
      : tables_(most_of(values) / chunk + 1) {
    for (int value = 0; value <= most_of(values); ++value) {
      Sets holders = 0;
      for (std::size_t i = 0; i < sets.size(); ++i)
        holders |= static_cast<Sets>(((sets[i] & only(value)) == 0) == complements) << i;
      Table& table = tables_[value / chunk];
      const int half = 1 << value % chunk;
      for (int lower = 0; lower < half; ++lower) table[half + lower] = table[lower] | holders;
    }
  }

  /// The values must be among those that it was made for.
  [[nodiscard]] Sets meeting(Mask values) const {
    constexpr Mask size = std::tuple_size_v<Table>;
    if (tables_.size() == 2) return tables_[0][values % size] | tables_[1][values / size];
    Sets sets = 0;
    for (const Table* table = tables_.data(); values != 0; values /= size, ++table)
      sets |= (*table)[values % size];
    return sets;
  }

 private:
  static constexpr int chunk = 5;
  using Table = std::array<Sets, 1U << chunk>;

  std::vector<Table> tables_;
};

// It finds the sets of values that are left. A value that all of them need is in no variable that
// sees all its places.
class CageFilter : public Filter {
 public:
  /// The values are all that the variables can have. Each rest is what else lies in a house that
  /// has just those values.
  CageFilter(Ids ids, std::vector<Mask> sets, Mask values, std::vector<Ids> rests,
             const Differences& differences)
      : Filter(std::move(ids), 8, Subject::sums),
        sets_(std::move(sets)),
        values_(values),
        rests_(std::move(rests)),
        differences_(differences) {}

  bool apply(Store& store) override {
    Tally tally;
    int open = 0;
    SetIndex::Sets left = ~SetIndex::Sets{0};
    for (const Id id : scope()) {
      tally.add(store[id]);
      left &= with_.meeting(store[id]);
      places_[open] = {store[id], 0, id};
      open += is_single(store[id]) ? 0 : 1;
    }
    if (open == 0) return left != 0;
    left &= ~with_.meeting(values_ & ~tally.once);
    for (const Ids& rest : rests_) {
      Mask elsewhere = 0;
      for (const Id id : rest) elsewhere |= store[id];
      left &= ~without_.meeting(values_ & ~elsewhere);
    }

    const std::span<Place> places(places_.data(), open);
    Mask needed = find_supports(places, left, tally.fixed);
    for (const Place& place : places) {
      if (!store.keep(place.id, place.supported)) return false;
    }
    for (; needed != 0; needed &= needed - 1) {
      if (!claim(store, places, lowest_bit(needed))) return false;
    }
    return true;
  }

 private:
  struct Place {
    Mask domain = 0;
    Mask supported = 0;
    Id id = 0;
    /// Within one set.
    Mask left = 0;
  };

  // Returns the values that each set needs, besides those that are fixed.
  [[nodiscard]] Mask find_supports(std::span<Place> places, SetIndex::Sets left, Mask fixed) const {
    // With more of both, it seldom pays to fit each set into the places.
    constexpr std::size_t few_places = 4;
    constexpr int few_sets = 2;
    const bool fits_each = places.size() <= few_places || size_of(left) <= few_sets;
    Mask needed = ~fixed;
    Mask possible = 0;
    for_each_value(left, [&](int number) {
      const Mask set = sets_[number] & ~fixed;
      if (fits_each && !fit(places, set)) return;
      needed &= set;
      possible |= set;
    });
    for (Place& place : places) place.supported |= fits_each ? 0 : place.domain & possible;
    return needed;
  }

  // Follows the singles, naked and hidden, as if these were the values of the places.
  static bool fit(std::span<Place> places, Mask set) {
    Tally tally;
    bool empty = false;
    for (Place& place : places) {
      tally.add(place.left = place.domain & set);
      empty |= place.left == 0;
    }
    if (empty) return false;
    for (int round = 0; round < 2; ++round) {
      const Mask hidden = tally.once & ~tally.twice;
      const Mask fixed = tally.fixed;
      if (hidden == fixed) break;
      tally = {};
      for (Place& place : places) {
        const Mask own = place.left & hidden;
        if (!is_single(own)) return false;
        if (!is_single(place.left)) place.left = own != 0 ? own : place.left & ~fixed;
        tally.add(place.left);
        empty |= place.left == 0;
      }
      if (empty || tally.once != set) return false;
    }
    for (Place& place : places) place.supported |= place.left;
    return true;
  }

  bool claim(Store& store, std::span<const Place> places, Mask value) {
    int holders = 0;
    for (const Place& place : places) {
      holders_[holders] = {place.id};
      holders += (place.supported & value) != 0 ? 1 : 0;
    }
    if (holders <= 1) return holders == 1 && store.keep(holders_[0].id, value);
    return differences_.pairs().all_paired_with(
        std::span(holders_).first(holders), [&](Var var) { return store.keep(var.id, ~value); });
  }

  std::vector<Mask> sets_;
  Mask values_;
  std::vector<Ids> rests_;
  const Differences& differences_;
  SetIndex with_{sets_, values_, false};
  SetIndex without_{sets_, values_, true};
  std::vector<Place> places_ = std::vector<Place>(scope().size());
  Vars holders_ = Vars(scope().size());
};

}  // namespace

FilterPtr cage_filter(Ids ids, std::vector<Mask> sets, const Store& store,
                      const Differences& differences) {
  Mask values = 0;
  for (const Id id : ids) values |= store[id];
  std::vector<Ids> rests;
  for (const Differences::Clique* house : differences.houses_with_two_of(vars_of(ids))) {
    const Mask own = within(house->values);
    if (rests.empty() ? (values & ~own) != 0 : values != own) continue;
    values = own;
    rests.push_back(ids_among(house->vars, ids));
  }
  return std::make_unique<CageFilter>(std::move(ids), std::move(sets), values, std::move(rests),
                                      differences);
}

}  // namespace nobodyhome::cp
