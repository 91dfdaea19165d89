#include "encoder/model/subsets.hpp"

#include <algorithm>
#include <map>

namespace nobodyhome {
namespace {

using State = Automaton::State;

class Subsets {
 public:
  Subsets(Range values, std::shared_ptr<const Automaton::Nondeterministic> original)
      : values_(values), original_(std::move(original)) {
    number_of(original_->starts);
  }

  std::optional<State> next(State subset, int value) {
    // With more values, a table would take far more memory than the subsets.
    constexpr int most_values_in_a_table = 64;
    int target = untried;
    if (values_.count() > most_values_in_a_table) {
      target = follow(subset, value);
    } else {
      moves_.resize(members_.size() * values_.count(), untried);
      int& move = moves_[subset * values_.count() + value - values_.least];
      target = move = move == untried ? follow(subset, value) : move;
    }
    return target == stuck ? std::nullopt : std::optional<State>(target);
  }

  [[nodiscard]] bool accepts(State subset) const {
    return std::ranges::any_of(*members_[subset], std::cref(original_->accepts));
  }

 private:
  static constexpr int untried = -2;
  static constexpr int stuck = -1;

  int follow(State subset, int value) {
    std::vector<int> found;
    for (const int state : *members_[subset]) original_->next(state, value, found);
    return found.empty() ? stuck : number_of(std::move(found));
  }

  int number_of(std::vector<int> subset) {
    std::ranges::sort(subset);
    subset.erase(std::unique(subset.begin(), subset.end()), subset.end());
    const auto [entry, is_new] = numbers_.try_emplace(std::move(subset), members_.size());
    if (is_new) members_.push_back(&entry->first);
    return entry->second;
  }

  Range values_;
  std::shared_ptr<const Automaton::Nondeterministic> original_;
  std::map<std::vector<int>, int> numbers_;
  std::vector<const std::vector<int>*> members_;
  /// By subset, and then by value. Each step of a line asks for the same moves again.
  std::vector<int> moves_;
};

}  // namespace

Automaton determinised(Vars vars, Range values, Automaton::Nondeterministic original) {
  const auto shared = std::make_shared<const Automaton::Nondeterministic>(std::move(original));
  const auto subsets = std::make_shared<Subsets>(values, shared);
  return {std::move(vars),
          [subsets](int /*step*/, State subset, int value) { return subsets->next(subset, value); },
          [subsets](State subset) { return subsets->accepts(subset); }, shared};
}

}  // namespace nobodyhome
