#include "solver_driver/queries/solve.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {

Exit run_solve(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const auto start = Watch::Clock::now();
  const Verdict verdict = solve(puzzle, invocation.watch(), invocation.options().effort());
  const std::chrono::duration<double, std::milli> taken = Watch::Clock::now() - start;
  for (const std::string& warning : verdict_warnings(puzzle, verdict)) invocation.warn(warning);

  const AsClassic as_classic(invocation, puzzle, verdict.status == Status::none);
  Message result = as_classic.added_to(json_of(puzzle, verdict));
  result["ms"] = taken.count();
  invocation.answer(std::move(result), [&] {
    if (invocation.request().value("record", Message()) != true)
      return verdict_report(invocation, puzzle, verdict, as_classic);
    if (as_classic) return "none (nobody-home): " + as_classic.verdict_or("");
    return fmt::format("{} ({}){}\n", name_of(verdict.status), joined(rule_names(puzzle), ", "),
                       verdict.status == Status::unique
                           ? ' ' + solution_in_a_line(puzzle.layout, verdict.solutions[0])
                           : "");
  });
  return invocation.exit_for(verdict.status);
}

}  // namespace nobodyhome::api
