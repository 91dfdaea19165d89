#pragma once

#include <map>
#include <memory>

#include "encoder/model/diagram.hpp"
#include "encoder/model/differences.hpp"
#include "solver_driver/cp/store.hpp"

namespace nobodyhome::cp {

/// The filtering algorithm of one constraint. It keeps no state between calls.
class Filter {
 public:
  /// Clauses are far slower than filters on sums, and on the sets of values that make them up.
  enum class Subject { sums, other };

  /// `effort` is how many ticks a call takes for each variable.
  explicit Filter(Ids scope, std::size_t effort = 1, Subject subject = Subject::other)
      : scope_(std::move(scope)), cost_(effort * scope_.size()), subject_(subject) {}
  virtual ~Filter() = default;

  /// Takes out values that stand in no solution of the constraint, though perhaps not all of them.
  /// Returns false if it sees that there is no solution, and it must see that if all its variables
  /// are fixed.
  [[nodiscard]] virtual bool apply(Store& store) = 0;

  /// It has nothing new to find until one of these changes.
  [[nodiscard]] const Ids& scope() const { return scope_; }
  /// A measure of the work of its last call, which is the same on every machine.
  [[nodiscard]] std::size_t cost() const { return cost_; }
  [[nodiscard]] Subject subject() const { return subject_; }

 protected:
  void set_cost(std::size_t ticks) { cost_ = ticks; }

 private:
  Ids scope_;
  std::size_t cost_;
  Subject subject_;
};
using FilterPtr = std::unique_ptr<Filter>;

inline Ids joined(Ids a, const Ids& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

/// The differences cover only the first variables, whose numbers a network shares with its model.
inline Vars vars_of(const Ids& ids) {
  Vars vars(ids.size());
  std::ranges::transform(ids, vars.begin(), [](Id id) { return Var{id}; });
  return vars;
}
inline Ids ids_among(const Vars& vars, const Ids& left_out = {}) {
  Ids rest;
  rest.reserve(vars.size());
  for (const Var var : vars) {
    if (std::ranges::find(left_out, var.id) == left_out.end()) rest.push_back(var.id);
  }
  return rest;
}

// logic.cpp

/// The number of tests that pass is in the range.
FilterPtr count_filter(Tests tests, Range range);
/// The result passes exactly when one of the tests does.
FilterPtr or_filter(Test result, Tests tests);
/// The other filter binds only if the condition passes.
FilterPtr conditional_filter(Test condition, FilterPtr filter);

// tables.cpp

/// `partners[v]` has the values of b that go with the value v of a.
FilterPtr pair_filter(Id a, Id b, std::vector<Mask> partners);
/// The alphabets are those with which the diagram was made.
FilterPtr diagram_filter(Ids ids, const Diagram& diagram, const Alphabets& alphabets);
FilterPtr table_filter(Ids ids, const std::vector<std::vector<int>>& rows);
/// The list has an item at `index`, counted from 1, that equals `item`; or else it has none.
FilterPtr element_filter(Id index, const Ids& list, Id item);
FilterPtr no_element_filter(Id index, const Ids& list, Id item);

// distinct.cpp

FilterPtr distinct_filter(Ids ids);
/// The two lists hold the same set of values.
FilterPtr same_values_filter(const Ids& a, const Ids& b);

// cage.cpp

inline constexpr std::size_t most_sets_of_a_cage = 63;

/// The values of the variables are one of the sets. The differences must keep the variables apart,
/// and must outlive it.
FilterPtr cage_filter(Ids ids, std::vector<Mask> sets, const Store& store,
                      const Differences& differences);

// sums.cpp

/// The sum of the variables, each times its coefficient, is in the range. The differences must
/// outlive it.
FilterPtr linear_filter(const std::map<Id, int>& coefficients, Range range, const Store& store,
                        const Differences& differences);

}  // namespace nobodyhome::cp
