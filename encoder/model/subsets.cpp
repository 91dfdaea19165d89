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
    const std::size_t move = subset * values_.count() + value - values_.least;
    if (move >= moves_.size()) moves_.resize((subset + 1) * values_.count(), untried);
    if (moves_[move] == untried) {
      std::vector<int> found;
      for (const int state : *members_[subset]) original_->next(state, value, found);
      moves_[move] = found.empty() ? stuck : number_of(std::move(found));
    }
    return moves_[move] == stuck ? std::nullopt : std::optional<State>(moves_[move]);
  }

  [[nodiscard]] bool accepts(State subset) const {
    return std::ranges::any_of(*members_[subset], std::cref(original_->accepts));
  }

 private:
  static constexpr int untried = -2;
  static constexpr int stuck = -1;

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
