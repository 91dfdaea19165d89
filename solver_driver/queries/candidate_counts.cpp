#include "solver_driver/queries/candidate_counts.hpp"

#include <fmt/format.h>

#include "solver_driver/search/solution_enumerator.hpp"

namespace nobodyhome {

CandidateCounts count_candidates(const Puzzle& puzzle, const Candidates& known, std::uint64_t limit,
                                 const Cancellation& cancellation, const Effort& effort) {
  limit = std::max<std::uint64_t>(limit, 2);
  const Range digits = puzzle.layout.digits();
  const std::vector zeros(puzzle.layout.cells().size(), std::vector<std::uint64_t>(digits.count()));
  CandidateCounts result{zeros};
  const auto encoded =
      unless_stopped([&] { return encode_reduced(puzzle, {}, effort.passes, cancellation); });
  if (!encoded) return result;
  const Formula& formula = *encoded;
  SolutionEnumerator enumerator(puzzle, formula, effort, cancellation);

  // The solutions of one run all differ, so it gives a lower bound for every candidate.
  const auto run = [&](Clause facts, std::uint64_t most) {
    auto seen = zeros;
    enumerator.restrict_to(facts);
    Outcome outcome = Outcome::satisfiable;
    for (std::uint64_t found = 0;
         found < most && (outcome = enumerator.next()) == Outcome::satisfiable; ++found) {
      const Solution solution = enumerator.solution();
      for (std::size_t cell = 0; cell < seen.size(); ++cell) {
        const int digit = solution.digits[cell] - digits.least;
        result.counts[cell][digit] =
            std::clamp(++seen[cell][digit], result.counts[cell][digit], limit);
      }
    }
    return outcome;
  };
  // One pass over a few times the limit settles a draft that is nearly done.
  const std::uint64_t first_run = std::max(limit, limit * digits.count());
  result.complete = run({}, first_run) == Outcome::unsatisfiable;
  for (int cell = 0; !result.complete && cell < std::ssize(zeros); ++cell) {
    cancellation.report_progress(
        fmt::format("counting for {}", name_of(puzzle.layout.cells()[cell])));
    for (const Digit digit : known.values[cell]) {
      const Literal fact = formula.variables.holds(cell, digit);
      if (result.counts[cell][digit - digits.least] < limit &&
          run({&fact, 1}, limit) == Outcome::unknown)
        return result;
    }
  }
  result.complete = result.complete || known.complete;
  return result;
}

}  // namespace nobodyhome
