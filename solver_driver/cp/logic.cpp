#include "solver_driver/cp/filter.hpp"

namespace nobodyhome::cp {
namespace {

Ids ids_in(const Tests& tests, Ids more = {}) {
  for (const Test test : tests) more.push_back(test.id);
  return more;
}

class CountFilter : public Filter {
 public:
  CountFilter(Tests tests, Range range)
      : Filter(ids_in(tests)), tests_(std::move(tests)), range_(range) {}

  bool apply(Store& store) override {
    int sure = 0;
    int possible = 0;
    for (const Test test : tests_) {
      sure += store.must_pass(test) ? 1 : 0;
      possible += store.can_pass(test) ? 1 : 0;
    }
    if (overlap(range_, {sure, possible}).count() <= 0) return false;
    if (sure == possible || (sure < range_.most && possible > range_.least)) return true;
    // Two tests may share a variable, so those that are open are listed before any is decided.
    open_.clear();
    for (const Test test : tests_) {
      if (store.can_pass(test) && store.can_pass(!test))
        open_.push_back(sure == range_.most ? !test : test);
    }
    return std::ranges::all_of(open_, [&](Test test) { return store.keep(test); });
  }

 private:
  Tests tests_;
  Range range_;
  Tests open_;
};

class OrFilter : public Filter {
 public:
  OrFilter(Test result, Tests tests)
      : Filter(ids_in(tests, {result.id})), result_(result), tests_(std::move(tests)) {}

  bool apply(Store& store) override {
    if (!store.can_pass(result_))
      return std::ranges::all_of(tests_, [&](Test test) { return store.keep(!test); });
    int possible = 0;
    Test last = result_;
    for (const Test test : tests_) {
      if (!store.can_pass(test)) continue;
      if (store.must_pass(test)) return store.keep(result_);
      ++possible;
      last = test;
    }
    if (possible == 0) return store.keep(!result_);
    return possible > 1 || !store.must_pass(result_) || store.keep(last);
  }

 private:
  Test result_;
  Tests tests_;
};

class ConditionalFilter : public Filter {
 public:
  ConditionalFilter(Test condition, FilterPtr filter)
      : Filter(ids_in({condition}, filter->scope())),
        condition_(condition),
        filter_(std::move(filter)) {}

  bool apply(Store& store) override {
    set_cost(1);
    if (!store.can_pass(condition_)) return true;
    const bool binds = store.must_pass(condition_);
    const int before = store.changes();
    const bool can_hold = filter_->apply(store);
    set_cost(1 + filter_->cost());
    if (binds) return can_hold;
    store.undo_to(before);
    return can_hold || store.keep(!condition_);
  }

 private:
  Test condition_;
  FilterPtr filter_;
};

}  // namespace

FilterPtr count_filter(Tests tests, Range range) {
  return std::make_unique<CountFilter>(std::move(tests), range);
}
FilterPtr or_filter(Test result, Tests tests) {
  return std::make_unique<OrFilter>(result, std::move(tests));
}
FilterPtr conditional_filter(Test condition, FilterPtr filter) {
  return std::make_unique<ConditionalFilter>(condition, std::move(filter));
}

}  // namespace nobodyhome::cp
