#include "solver_driver/cp/implied.hpp"

#include "encoder/model/support.hpp"
#include "encoder/presolve/sum_combinations.hpp"

namespace nobodyhome::cp {
namespace {

// A long sum tells little, unless its digits all differ or its total lies near a bound.
bool is_telling(const Linear& sum, const Model& model, const Differences& differences) {
  constexpr std::size_t few_terms = 6;
  constexpr int little_slack = 6;
  if (sum.terms.size() <= few_terms) return true;
  const Range reach = reach_of(sum.terms, model, differences);
  if (std::min(sum.range.least - reach.least, reach.most - sum.range.most) <= little_slack)
    return true;
  return std::ranges::all_of(sum.terms, [&](const Term& term) { return term.coefficient == 1; }) &&
         differences.all_differ(vars_in(sum));
}

// Where two houses cross, the rest of each holds the same values.
void add_crossings(const Differences& differences, std::vector<FilterPtr>& filters) {
  for (const Differences::Clique& house : differences.houses()) {
    for (const Differences::Clique* other : differences.houses_with_two_of(house.vars)) {
      if (other < &house && other->values == house.values)
        filters.push_back(same_values_filter(ids_among(house.vars, ids_among(other->vars)),
                                             ids_among(other->vars, ids_among(house.vars))));
    }
  }
}

}  // namespace

void add_implied_filters(const Model& model, const Differences& differences, Passes passes,
                         const Store& store, std::vector<FilterPtr>& filters) {
  const auto add = [&](const ImpliedSum& sum) {
    std::map<Id, int> coefficients;
    for (const Term& term : sum.linear.terms) {
      if (!differences.pairs().covers(term.var)) return;
      coefficients[term.var.id] = term.coefficient;
    }
    if (std::ranges::count(sum.conditions, surely) == std::ssize(sum.conditions))
      filters.push_back(linear_filter(coefficients, sum.linear.range, store, differences));
  };
  constexpr std::size_t most_innies = 12;
  if (passes.has(Pass::sum_combinations))
    std::ranges::for_each(sum_combinations_in(model, differences), add);
  if (passes.has(Pass::innies)) {
    for (const ImpliedSum& sum : innies_in(model, differences, most_innies)) {
      if (is_telling(sum.linear, model, differences)) add(sum);
    }
  }
  add_crossings(differences, filters);
}

}  // namespace nobodyhome::cp
