// Sums of variables that all differ, which have a far smaller range than as many free ones.

#include <numeric>
#include <utility>

#include "encoder/cnf/kinds.hpp"

namespace nobodyhome {
namespace {

std::vector<int> values_left(Lowering& lowering, const Vars& group) {
  std::vector<int> values;
  for (const Var var : group) {
    for (const Choice& choice : lowering.choices(var)) values.push_back(choice.value);
  }
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

// The bounds of a sum of `count` of these rising values.
Range reach_of(const std::vector<int>& values, int count) {
  return {std::accumulate(values.begin(), values.begin() + count, 0),
          std::accumulate(values.end() - count, values.end(), 0)};
}

// A balanced tree, in which each value that is placed bounds the sum of the others.
Integer tree_of(Lowering& lowering, const Vars& group) {
  if (group.size() <= 1) return group.empty() ? Integer(0) : lowering.number(group.front());
  Cnf& cnf = lowering.cnf();
  const std::vector<int> values = values_left(lowering, group);
  const int size = static_cast<int>(group.size());
  if (std::ssize(values) < size) return Integer::among(cnf, {});

  const auto middle = group.begin() + size / 2;
  const std::array halves{tree_of(lowering, {group.begin(), middle}),
                          tree_of(lowering, {middle, group.end()})};
  Integer sum = sum_within(cnf, halves, reach_of(values, size));
  for (const int value : values) {
    std::vector<int> others = values;
    std::erase(others, value);
    const Range rest = reach_of(others, size - 1);
    for (const Var var : group) {
      cnf.add({~lowering.is(var, value), sum.at_least(value + rest.least)});
      cnf.add({~lowering.is(var, value), sum.at_most(value + rest.most)});
    }
  }
  return sum;
}

// The sum follows from the set of values in use, and tells much of that set. A state is how many
// values were used, and their sum.
void tie_to_the_set(Lowering& lowering, const Vars& group, const Integer& sum) {
  using State = Automaton::State;
  Cnf& cnf = lowering.cnf();
  const Range values = lowering.model().range_of(group);
  const int size = static_cast<int>(group.size());
  std::vector<Choices> steps;
  for (const Literal used : lowering.uses(group)) steps.push_back(choices_of_truth(used));
  steps.push_back(sum.as_choices(cnf));
  const auto next = [&](int step, State state, int choice) -> std::optional<State> {
    const State count = state % (size + 1);
    const State above_least = state / (size + 1);
    if (step == values.count())
      return count == size && above_least + State{size} * values.least == choice
                 ? std::optional<State>(0)
                 : std::nullopt;
    if (count + choice > size) return std::nullopt;
    return (above_least + State{choice} * step) * (size + 1) + count + choice;
  };
  require_run(cnf, std::move(steps), {{}, next});
}

}  // namespace

Integer sum_of_different(Lowering& lowering, const Vars& group) {
  constexpr std::size_t largest_rest = 4;
  Cnf& cnf = lowering.cnf();
  Integer sum = tree_of(lowering, group);
  // A group that leaves out few values is nearly a house, and its sum says which those are.
  constexpr Range sizes_of_large_groups{5, 16};
  if (sizes_of_large_groups.contains(static_cast<int>(group.size())) &&
      std::cmp_less_equal(lowering.model().range_of(group).count(), group.size() + largest_rest))
    tie_to_the_set(lowering, group, sum);
  // The rest of a house makes up its total.
  cnf.charge(lowering.differences().houses().size());
  for (const Differences::Clique& house : lowering.differences().houses()) {
    if (house.vars.size() > group.size() + largest_rest ||
        !std::ranges::includes(house.vars, group))
      continue;
    Vars rest;
    std::ranges::set_difference(house.vars, group, std::back_inserter(rest));
    const Integer other = tree_of(lowering, rest).scaled(-1, house.total());
    require_gap(cnf, sum, 0, other);
    require_gap(cnf, other, 0, sum);
    break;
  }
  return sum;
}

}  // namespace nobodyhome
