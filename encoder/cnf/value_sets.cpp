#include <bit>

#include "encoder/cnf/kinds.hpp"

// Here the values are renumbered to run from 1.

namespace nobodyhome {
namespace {

// Listing the sets propagates best, but their number grows exponentially with the values.
constexpr std::size_t most_listed_sets = 100;

// Value v is bit v - 1.
using ValueSet = std::uint64_t;

// The smallest and largest sums of `count` different values up to `highest`.
int least_sum(int count) { return count * (count + 1) / 2; }
int most_sum(int count, int highest) { return count * (2 * highest - count + 1) / 2; }

// Lists the ways to add `count` values up to `highest`, worth `total`, to `chosen`. Every total
// between the bounds can be made, so the search meets no dead end.
void list_sets(ValueSet chosen, int highest, int count, int total, std::vector<ValueSet>& sets) {
  if (sets.size() > most_listed_sets || count > highest || total < least_sum(count) ||
      total > most_sum(count, highest))
    return;
  if (count == 0) {
    sets.push_back(chosen);
    return;
  }
  list_sets(chosen, highest - 1, count, total, sets);
  list_sets(chosen | ValueSet{1} << (highest - 1), highest - 1, count - 1, total - highest, sets);
}

void sum_by_listing(Cnf& cnf, Clause used, const Choices& how_many,
                    const std::vector<ValueSet>& sets) {
  std::vector<Choices> columns;
  for (const Literal literal : used) columns.push_back(choices_of_truth(literal));
  columns.push_back(how_many);
  std::vector<std::vector<int>> rows;
  for (const ValueSet set : sets) {
    std::vector<int>& row = rows.emplace_back(columns.size());
    for (std::size_t bit = 0; bit < used.size(); ++bit)
      row[bit] = static_cast<int>((set >> bit) & 1U);
    row.back() = static_cast<int>(std::ranges::find(how_many, std::popcount(set), &Choice::value) -
                                  how_many.begin());
  }
  require_one_row(cnf, columns, rows);
}

// Reads the values from the highest down. A state is how many were used, and their sum.
void sum_by_automaton(Cnf& cnf, Clause used, const Choices& how_many, int total, int shift) {
  const int size = static_cast<int>(used.size());
  std::vector<Choices> steps;
  for (int value = size; value >= 1; --value) steps.push_back(choices_of_truth(used[value - 1]));
  steps.push_back(how_many);
  const auto next = [&](int step, Automaton::State state,
                        int taken) -> std::optional<Automaton::State> {
    const int value = size - step;
    const int count = static_cast<int>(state % (size + 1)) + (value > 0 ? taken : 0);
    const int sum = static_cast<int>(state / (size + 1)) + taken * value;
    const auto can_end_with = [&](const Choice& number) {
      const int more = number.value - count;
      const int missing = total - shift * number.value - sum;
      return more >= 0 && more < std::max(value, 1) && missing >= least_sum(more) &&
             missing <= most_sum(more, value - 1);
    };
    if ((value == 0 && taken != count) || std::ranges::none_of(how_many, can_end_with))
      return std::nullopt;
    return sum * (size + 1) + count;
  };
  require_run(cnf, std::move(steps), {{}, next});
}

}  // namespace

void require_set_with_sum(Cnf& cnf, Clause used, int least, const Choices& how_many, int total) {
  const int shift = least - 1;
  std::vector<ValueSet> sets;
  for (const Choice& count : how_many) {
    if (count.value >= 0 && !cnf.is_false(count.literal))
      list_sets(0, static_cast<int>(used.size()), count.value, total - shift * count.value, sets);
  }
  if (sets.size() <= most_listed_sets) {
    sum_by_listing(cnf, used, how_many, sets);
  } else {
    sum_by_automaton(cnf, used, how_many, total, shift);
  }
}

}  // namespace nobodyhome
