#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {
namespace {

// Each of these values has just one place, and must be used.
bool place_hidden_singles(Store& store, const Ids& ids, Mask values) {
  return values == 0 || std::ranges::all_of(ids, [&](Id id) {
           const Mask own = store[id] & values;
           return own == 0 || (is_single(own) && store.keep(id, own));
         });
}

class DistinctFilter : public Filter {
 public:
  using Filter::Filter;

  bool apply(Store& store) override {
    Tally tally;
    for (const Id id : scope()) tally.add(store[id]);
    const int values = size_of(tally.once);
    if (values < std::ssize(scope())) return false;
    if (const Mask taken = tally.fixed & tally.twice; taken != 0) {
      for (const Id id : scope()) {
        if (!is_single(store[id]) && !store.keep(id, ~taken)) return false;
      }
    }
    return values > std::ssize(scope()) ||
           place_hidden_singles(store, scope(), tally.once & ~tally.twice & ~tally.fixed);
  }
};

class SameValuesFilter : public Filter {
 public:
  SameValuesFilter(const Ids& a, const Ids& b) : Filter(joined(a, b)), split_(a.size()) {}

  bool apply(Store& store) override {
    const std::span<const Id> ids = scope();
    Mask first = 0;
    Mask second = 0;
    for (const Id id : ids.first(split_)) first |= store[id];
    for (const Id id : ids.subspan(split_)) second |= store[id];
    return first == second || store.keep_in_all(ids, first & second);
  }

 private:
  std::size_t split_;
};

}  // namespace

FilterPtr distinct_filter(Ids ids) { return std::make_unique<DistinctFilter>(std::move(ids)); }
FilterPtr same_values_filter(const Ids& a, const Ids& b) {
  return std::make_unique<SameValuesFilter>(a, b);
}

}  // namespace nobodyhome::cp
