#include "solver_driver/queries/solve.hpp"

#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/editor/unknowns.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::api {

Exit run_solve(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const auto start = Cancellation::Clock::now();
  const Verdict verdict = solve(puzzle, invocation.cancellation(), invocation.options().effort());
  const std::chrono::duration<double, std::milli> taken = Cancellation::Clock::now() - start;
  invocation.warn_of(verdict);

  if (verdict.status == Status::none) invocation.try_as_classic();
  Message result = json_of(invocation.subject().document, puzzle, verdict);
  for (std::size_t i = 0; invocation.wants_pictures() && i < verdict.solutions.size(); ++i)
    result["solutions"][i]["sight"] = sight_of(puzzle, verdict.solutions[i]);
  result["ms"] = taken.count();
  invocation.answer(std::move(result), [&] {
    return (invocation.wants_a_record() ? report::verdict_record : report::verdict_report)(
        invocation.context(), verdict);
  });
  return invocation.exit_for(verdict.status);
}

}  // namespace nobodyhome::api
