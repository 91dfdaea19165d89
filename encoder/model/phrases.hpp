#pragma once

#include <algorithm>

#include "encoder/model/model.hpp"

// Short ways to say what rules often say.

namespace nobodyhome {

template <class Test>
Relation passes(Var var, Test test) {
  return {{var}, [test](std::span<const int> values) { return test(values[0]); }};
}

template <class Test>
Relation related(Var a, Var b, Test test) {
  return {{a, b}, [test](std::span<const int> values) { return test(values[0], values[1]); }};
}

inline Linear equal(Var a, Var b) { return {{{a}, {b, -1}}, exactly(0)}; }

/// low + gap <= high.
inline Linear rises(Var low, Var high, int gap = 1) { return {{{high}, {low, -1}}, at_least(gap)}; }

inline Linear sum_is(const Vars& vars, int total) { return {terms_of(vars), exactly(total)}; }

inline Linear sum_is(Terms terms, Var total) {
  terms.push_back({total, -1});
  return {std::move(terms), exactly(0)};
}

/// Each truth as a term that is 1 if it holds.
inline Terms ones_for(Model& model, const Truths& truths) {
  Terms terms;
  for (const Truth truth : truths) terms.push_back({model.constant(1), 1, truth});
  return terms;
}

/// The function must give values in the range.
template <class Function>
Var mapped(Model& model, Var var, Range range, Function function) {
  return model.define(
      FunctionOf{{var}, [function](std::span<const int> values) { return function(values[0]); }},
      range);
}

inline Var sum_of(Model& model, const Vars& vars) {
  Terms terms = terms_of(vars);
  const Range range = model.range_of(terms);
  return vars.size() == 1 ? vars.front() : model.define(SumOf{std::move(terms)}, range);
}

inline Var largest_of(Model& model, const Vars& vars) {
  return model.define(ExtremeOf{vars, true}, model.range_of(vars));
}
inline Var smallest_of(Model& model, const Vars& vars) {
  return model.define(ExtremeOf{vars, false}, model.range_of(vars));
}

/// For each value of the variables' range, a variable that is 1 if one of them has it.
inline Vars uses_of(Model& model, const Vars& vars) {
  const Range range = model.range_of(vars);
  Vars uses;
  for (int value = range.least; value <= range.most; ++value)
    uses.push_back(model.define(UseOf{vars, value}, {0, 1}));
  return uses;
}

/// The values in use are one run, as long as there are variables.
inline Table one_run(Model& model, const Vars& vars) {
  Table runs{uses_of(model, vars), {}};
  for (int first = 0; first + std::ssize(vars) <= std::ssize(runs.vars); ++first)
    std::fill_n(runs.rows.emplace_back(runs.vars.size()).begin() + first, vars.size(), 1);
  return runs;
}

/// All the lists have the same sum.
inline void require_equal_sums(Model& model, const std::vector<Vars>& lists) {
  if (lists.size() < 2) return;
  const Vars& shortest = *std::ranges::min_element(lists, {}, &Vars::size);
  const Terms total = terms_of(lists.size() == 2 ? shortest : Vars{sum_of(model, shortest)}, -1);
  for (const Vars& list : lists) {
    if (&list == &shortest) continue;
    Terms terms = terms_of(list);
    terms.insert(terms.end(), total.begin(), total.end());
    model.require(Linear{std::move(terms), exactly(0)});
  }
}

}  // namespace nobodyhome
