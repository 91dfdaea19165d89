#pragma once

#include <map>
#include <memory>

#include "encoder/model/constraints.hpp"

namespace nobodyhome {

/// The subset construction, done only as far as it is needed. `next(step, state, value, found)`
/// adds to `found` each state that may follow one.
template <class Next, class Accepts>
Automaton determinised(Vars vars, std::vector<int> start, Next next, Accepts accepts) {
  using State = Automaton::State;
  struct Subsets {
    std::map<std::vector<int>, State> numbers;
    std::vector<const std::vector<int>*> members;

    State number_of(std::vector<int> subset) {
      std::ranges::sort(subset);
      subset.erase(std::unique(subset.begin(), subset.end()), subset.end());
      const auto [entry, is_new] = numbers.try_emplace(std::move(subset), members.size());
      if (is_new) members.push_back(&entry->first);
      return entry->second;
    }
  };
  const auto subsets = std::make_shared<Subsets>();
  subsets->number_of(std::move(start));
  return {std::move(vars),
          [subsets, next](int step, State subset, int value) {
            std::vector<int> found;
            for (const int state : *subsets->members[subset]) next(step, state, value, found);
            return found.empty() ? std::nullopt
                                 : std::optional(subsets->number_of(std::move(found)));
          },
          [subsets, accepts](State subset) {
            return std::ranges::any_of(*subsets->members[subset], accepts);
          }};
}

}  // namespace nobodyhome
