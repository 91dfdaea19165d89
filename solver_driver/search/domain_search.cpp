#include "solver_driver/search/domain_search.hpp"

#include "solver_driver/cp/translation.hpp"
#include "solver_driver/search/decoder.hpp"

namespace nobodyhome {

DomainSearch::DomainSearch(const StatedPuzzle& stated, Passes passes)
    : checker_(stated.puzzle),
      variables_(stated.puzzle),
      differences_(stated.model, variables_.digit_slots()) {
  // A slot that is not in use must not tell solutions apart.
  const int selectors = stated.puzzle.layout.clued_digit().slot;
  const Truth assumed =
      variables_.is_used(selectors) ? surely : is({selectors}, variables_.digits().least);
  if (auto network =
          cp::network_of(stated.model, variables_.slots(), differences_, assumed, passes))
    search_.emplace(std::move(*network), variables_.projected_slots(), stated.model.cancellation());
}

Outcome DomainSearch::collect(std::vector<Solution>& solutions, std::size_t most,
                              std::uint64_t tick_limit) {
  using enum cp::DepthFirstSearch::Step;
  // The engine does not repeat its own.
  const auto known = std::ssize(solutions);
  while (solutions.size() < most) {
    const auto step = search_ ? search_->next(tick_limit) : paused;
    if (step == paused) return Outcome::unknown;
    if (step == exhausted) return Outcome::unsatisfiable;
    Literals facts;
    for (int slot = 0; slot < variables_.slots(); ++slot) {
      if (variables_.is_used(slot))
        facts.push_back(variables_.holds(slot, search_->value_of(slot)));
    }
    Solution found = decode(facts, variables_, checker_);
    const auto is_same = [&](const Solution& other) { return variables_.is_same(found, other); };
    if (std::none_of(solutions.begin(), solutions.begin() + known, is_same))
      solutions.push_back(std::move(found));
  }
  return Outcome::satisfiable;
}

}  // namespace nobodyhome
