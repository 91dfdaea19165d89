#include "solver_driver/explain/mistakes.hpp"

#include "solver_driver/search/search.hpp"

namespace nobodyhome::explain {

Hint mistakes_among(const Puzzle& puzzle, const Literals& facts, const Cancellation& cancellation,
                    const Effort& effort) {
  Search search(puzzle, cancellation, encode_reduced(puzzle, {}, effort.passes, cancellation),
                effort.jobs);
  std::map<int, Literals> entries;
  for (const Literal fact : facts) entries[search.variables().slot_of(fact)].push_back(fact);
  const auto can_stand = [&](const Slots& slots) {
    Literals assumptions;
    for (const int slot : slots) std::ranges::copy(entries[slot], std::back_inserter(assumptions));
    const Found found = search.find(assumptions);
    if (found.unknown()) throw Stopped();
    return !found.none();
  };
  if (!can_stand({})) return {.is_solvable = false};

  Hint hint;
  Slots all;
  for (const auto& [slot, own] : entries) {
    all.push_back(slot);
    if (!can_stand({slot})) hint.mistakes.push_back(slot);
  }
  if (!hint.mistakes.empty()) return hint;
  hint = {.mistakes = all, .mistakes_clash = true};
  for (const int slot : all) {
    Slots rest = hint.mistakes;
    std::erase(rest, slot);
    if (!can_stand(rest)) hint.mistakes = std::move(rest);
  }
  return hint;
}

}  // namespace nobodyhome::explain
