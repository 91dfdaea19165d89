#include "solver_driver/queries/solve.hpp"

#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"

namespace nobodyhome::cli {

TimedVerdict timed_solve(const Puzzle& puzzle, const Watch& watch) {
  const auto start = Watch::Clock::now();
  Verdict verdict = solve(puzzle, watch);
  return {std::move(verdict),
          std::chrono::duration<double, std::milli>(Watch::Clock::now() - start).count()};
}

Exit run_solve(Invocation& invocation) {
  if (invocation.options().batch) return run_batch(invocation);
  const Puzzle puzzle = invocation.load_puzzle();
  const auto [verdict, ms] = timed_solve(puzzle, invocation.watch());
  for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);
  if (invocation.options().json) {
    Answer json = json_of(puzzle, verdict);
    json["ms"] = ms;
    invocation.answer(json);
  } else {
    invocation.print(verdict_report(invocation, puzzle, verdict));
  }
  return invocation.exit_for(verdict.status);
}

}  // namespace nobodyhome::cli
