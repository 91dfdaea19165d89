#include "encoder/rules/digit_sets.hpp"

#include "encoder/cnf/state_machine.hpp"
#include "encoder/rules/shapes.hpp"

namespace nobodyhome {
namespace {

// Listing the sets propagates best, but their number grows exponentially with the grid.
constexpr std::size_t most_listed_sets = 100;

// The smallest and largest sums of `count` different digits up to `highest`.
int least_sum(int count) { return count * (count + 1) / 2; }
int most_sum(int count, Digit highest) { return count * (2 * highest - count + 1) / 2; }

// Lists the ways to add `count` digits up to `highest`, worth `total`, to `chosen`. Every total
// between the bounds can be made, so the search meets no dead end.
void list_sets(DigitSet chosen, Digit highest, int count, int total, std::vector<DigitSet>& sets) {
  if (sets.size() > most_listed_sets || count > highest || total < least_sum(count) ||
      total > most_sum(count, highest)) {
    return;
  }
  if (count == 0) {
    sets.push_back(chosen);
    return;
  }
  list_sets(chosen, highest - 1, count, total, sets);
  list_sets(chosen.set(highest), highest - 1, count - 1, total - highest, sets);
}

void sum_by_listing(Cnf& cnf, Clause used, Clause counts, std::vector<DigitSet> sets) {
  cnf.charge(sets.size() * used.size());
  std::erase_if(sets, [&](const DigitSet& set) {
    for (Digit digit = 1; digit <= std::ssize(used); ++digit) {
      if (cnf.is_false(set[digit] ? used[digit - 1] : ~used[digit - 1])) return true;
    }
    return false;
  });
  const Literals selectors = use_one_of(cnf, used, sets);

  for (std::size_t count = 0; count < counts.size(); ++count) {
    Literals fitting{~counts[count]};
    for (std::size_t i = 0; i < sets.size(); ++i) {
      if (sets[i].count() != count) continue;
      cnf.add({~selectors[i], counts[count]});
      fitting.push_back(selectors[i]);
    }
    cnf.add(fitting);
  }
}

// Reads the digits from the highest down. A state is how many were used, and their sum.
void sum_by_machine(Cnf& cnf, Clause used, Clause counts, int total) {
  const int size = static_cast<int>(used.size());
  const int count_range = size + 1;
  int fewest = size;
  int most = 0;
  for (int count = 0; count < std::ssize(counts); ++count) {
    if (cnf.is_false(counts[count])) continue;
    fewest = std::min(fewest, count);
    most = std::max(most, count);
  }
  StateMachine machine;
  for (Digit digit = size; digit >= 1; --digit) {
    machine.steps.push_back({~used[digit - 1], used[digit - 1]});
  }
  machine.next = [&](int step, int state, int choice) -> std::optional<int> {
    const Digit digit = size - step;
    const int count = state % count_range + choice;
    const int sum = state / count_range + choice * digit;
    const int needed = std::max(fewest - count, 0);
    const int spare = std::min(most - count, digit - 1);
    if (needed > spare || sum + least_sum(needed) > total ||
        sum + most_sum(spare, digit - 1) < total) {
      return std::nullopt;
    }
    return sum * count_range + count;
  };
  for (const auto& [state, reached] : require_run(cnf, machine)) {
    cnf.add({~reached, counts[state % count_range]});
  }
}

}  // namespace

Literals use_one_of(Cnf& cnf, Clause used, const std::vector<DigitSet>& sets) {
  Literals selectors;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    selectors.push_back(sets.size() == 1 ? always : cnf.new_variable());
  }
  cnf.add(selectors);
  for (Digit digit = 1; digit <= std::ssize(used); ++digit) {
    for (const bool in_set : {true, false}) {
      const Literal fact = in_set ? used[digit - 1] : ~used[digit - 1];
      Literals reasons{~fact};
      for (std::size_t i = 0; i < sets.size(); ++i) {
        if (sets[i][digit] == in_set) reasons.push_back(selectors[i]);
      }
      if (reasons.size() > sets.size()) continue;  // The other sign is refuted outright.
      for (const Literal selector : Clause(reasons).subspan(1)) cnf.add({~selector, fact});
      cnf.add(reasons);
    }
  }
  return selectors;
}

void used_digits_sum_to(Cnf& cnf, Clause used, Clause counts, int total) {
  std::vector<DigitSet> sets;
  for (int count = 0; count < std::ssize(counts); ++count) {
    if (!cnf.is_false(counts[count]))
      list_sets({}, static_cast<Digit>(used.size()), count, total, sets);
  }
  if (sets.size() <= most_listed_sets) {
    sum_by_listing(cnf, used, counts, std::move(sets));
  } else {
    sum_by_machine(cnf, used, counts, total);
  }
}

Literals digits_inside(Encoder& encoder, const Cells& house, Clause inside) {
  Literals used;
  for (Digit digit = 1; digit <= encoder.size(); ++digit) {
    const Literal is_used = used.emplace_back(encoder.cnf().new_variable());
    for (std::size_t place = 0; place < house.size(); ++place) {
      const Literal here = encoder.holds(house[place], digit);
      encoder.add({~here, ~inside[place], is_used});
      encoder.add({~here, inside[place], ~is_used});
    }
  }
  return used;
}

void different_digits_sum_to(Encoder& encoder, const Cells& cells, int total) {
  if (cells.size() == 2) sum_to(encoder, cells, total);
  Literals counts(cells.size(), never);
  counts.push_back(always);
  used_digits_sum_to(encoder.cnf(), encoder.digits_in(cells), counts, total);
}

}  // namespace nobodyhome
