#include "solver_driver/queries/candidates.hpp"

#include <fmt/format.h>

#include <set>

#include "solver_driver/queries/search.hpp"

namespace nobodyhome {

Candidates candidates(const Puzzle& puzzle, const Watch& watch) {
  const Variables variables(puzzle.size());
  Search search(puzzle, watch);
  std::set<Literal> unseen;
  for (int variable = 1; variable <= variables.count(); ++variable)
    unseen.insert(Literal::of_variable(variable));

  // Each model must show something new, and is steered towards showing much.
  Candidates result;
  Found found = search.find();
  if (found) {
    for (const Literal literal : unseen) search.prefer(literal);
  }
  for (; found; found = search.find()) {
    ++result.solutions_seen;
    for (const Literal denied : variables.blocking_clause(found.solution)) {
      if (unseen.erase(~denied) > 0) search.prefer(denied);
    }
    search.require(Literals(unseen.begin(), unseen.end()));
    watch.report(fmt::format("{} candidates found", variables.count() - std::ssize(unseen)));
  }
  result.complete = found.none();

  result.digits.resize(puzzle.layout.cells().size());
  for (Digit digit = 1; digit <= puzzle.size(); ++digit) {
    for (const Cell cell : puzzle.layout.cells()) {
      if (!unseen.contains(variables.holds(cell, digit)))
        result.digits[puzzle.layout.index(cell)].push_back(digit);
    }
    if (!unseen.contains(variables.clued(digit))) result.clued_digits.push_back(digit);
  }
  return result;
}

}  // namespace nobodyhome
