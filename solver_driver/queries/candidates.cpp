#include "solver_driver/queries/candidates.hpp"

#include <fmt/format.h>

#include <set>

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {
namespace {

void note_held_digits(const Checker& checker, const Solution& solution, Candidates& result) {
  const std::vector<Digit> seconds = checker.worth_of(solution).seconds;
  result.held.resize(seconds.size());
  for (std::size_t cell = 0; cell < seconds.size(); ++cell) {
    result.held[cell].insert(solution.digits[cell]);
    if (seconds[cell] != no_second) result.held[cell].insert(seconds[cell]);
  }
}

// Takes each candidate that is in some solution out of `unseen`. Throws Stopped.
void look_for(std::set<Literal>& unseen, const Puzzle& puzzle, const Cancellation& cancellation,
              const Effort& effort, Candidates& result) {
  Search search(puzzle, cancellation, encode_reduced(puzzle, {}, effort.passes, cancellation),
                effort.jobs);
  const Variables& variables = search.variables();
  const bool has_seconds = has_second_digits(puzzle);
  // Each model must show something new, and is steered towards showing much.
  Found found = search.find();
  if (found) {
    for (const Literal literal : unseen) search.prefer(literal);
  }
  for (; found; found = search.find()) {
    ++result.solutions_seen;
    if (has_seconds) note_held_digits(search.checker(), found.solution, result);
    for (const Literal fact : variables.facts_of(found.solution)) {
      if (unseen.erase(fact) > 0) search.prefer(~fact);
    }
    search.require(Literals(unseen.begin(), unseen.end()));
    cancellation.report_progress(
        fmt::format("{} candidates found", variables.projected() - std::ssize(unseen)));
  }
  result.complete = found.none();
}

}  // namespace

Candidates candidates(const Puzzle& puzzle, const Cancellation& cancellation,
                      const Effort& effort) {
  const Variables variables(puzzle);
  std::set<Literal> unseen;
  for (int variable = 1; variable <= variables.projected(); ++variable)
    unseen.insert(Literal::of_variable(variable));
  Candidates result;
  try {
    look_for(unseen, puzzle, cancellation, effort, result);
  } catch (const Stopped&) {
    result.complete = false;
  }

  for (int slot = 0; slot < variables.projected_slots(); ++slot) {
    std::vector<Digit> seen;
    for (Digit digit = variables.values_of(slot).least; digit <= variables.values_of(slot).most;
         ++digit) {
      if (!unseen.contains(variables.holds(slot, digit))) seen.push_back(digit);
    }
    result.values.push_back(std::move(seen));
  }
  return result;
}

}  // namespace nobodyhome
