#include "solver_driver/generate/draft.hpp"

#include <fmt/format.h>

#include <numeric>

#include "encoder/base/refuse.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/search/random_solution.hpp"

namespace nobodyhome {

std::optional<Draft> random_draft(const Blueprint& blueprint, Random& random,
                                  const Cancellation& cancellation) {
  const Puzzle& base = blueprint.base;
  Literals facts = blueprint.pinned();
  cancellation.report_progress("choosing a solution");
  const Formula formula = encode_reduced(base, facts, Passes::all(), cancellation);
  Search search(base, cancellation, formula);
  // Each try takes a new formula, and clues that leave a shading open mostly do so on every grid.
  constexpr std::size_t clauses_for_all_tries = 2'000'000;
  const bool has_declared_unknowns = formula.variables.slots() > formula.variables.digit_slots();
  const std::size_t most_ambiguous_grids =
      has_declared_unknowns
          ? std::clamp<std::size_t>(clauses_for_all_tries / (formula.cnf.size() + 1), 5, 2000)
          : 2000;
  for (std::size_t tries = 0; tries < most_ambiguous_grids; ++tries) {
    const Found found = find_near_random_digits(search, base.layout, random);
    if (found.unknown()) throw Stopped();
    if (found.none()) return std::nullopt;
    // No givens can make a grid unique that leaves an unknown open.
    const Solution grid = without_unknowns(found.solution);
    // A cell with two digits takes two givens, which a `Draft` cannot hold.
    if (identity_in(base, found.solution) == grid || has_second_digits(base) ||
        completions_of(base, grid, 2, cancellation).size() == 1) {
      Draft draft{found.solution, std::vector<std::size_t>(blueprint.groups.size())};
      std::iota(draft.groups.begin(), draft.groups.end(), 0);
      return draft;
    }
    search.require(blueprint.variables.blocking_clause(grid));
  }
  refuse(Code::unknowns_open, "none of {} filled grids settled the unknowns; add clues on them",
         most_ambiguous_grids);
}

bool minimize(Draft& draft, const Blueprint& blueprint, Random& random,
              const Cancellation& cancellation) {
  Search search(blueprint.base, cancellation);
  search.block(draft.solution);
  random.shuffle(draft.groups);
  for (const std::size_t group : std::vector(draft.groups)) {
    Draft fewer = draft;
    std::erase(fewer.groups, group);
    Literals assumptions = fewer.givens(blueprint);
    cancellation.report_progress(fmt::format("dropping givens, {} left", assumptions.size()));
    // A second solution must differ in what was dropped, and saying so speeds the search.
    const Literals dropped = Draft{draft.solution, {group}}.givens(blueprint);
    if (dropped.size() == 1) assumptions.push_back(~dropped.front());
    const Found other = search.find(assumptions);
    if (other.unknown()) return false;
    if (other.none()) draft = std::move(fewer);
  }
  return true;
}

}  // namespace nobodyhome
