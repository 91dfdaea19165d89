#include "solver_driver/queries/check.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/report/solutions.hpp"

namespace nobodyhome::api {

Exit run_check(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  Solution grid = reading(
      "the solution", [&] { return read_solution(invocation.text("solution"), puzzle.layout); });
  if (grid.clued_digit && !has_clued_digit(puzzle)) {
    invocation.warn(
        {Code::clued_digit, "the solution has a clued digit, but these rules have none"});
    grid.clued_digit.reset();
  }
  const Findings findings = examine(puzzle, grid, invocation.cancellation());
  const bool valid = findings.violations.empty();
  if (findings.readings.size() > 1)
    invocation.warn({Code::clued_digit, "more than one clued digit fits this grid"});

  Message result{{"valid", valid}, {"violations", Message::array()}};
  for (const Violation& violation : findings.violations)
    result["violations"].push_back({{"rule", violation.rule},
                                    {"cells", json_of(violation.cells)},
                                    {"message", violation.message}});
  for (const Solution& found : findings.readings) {
    if (found.clued_digit) result["clued_digits"].push_back(*found.clued_digit);
  }
  if (valid) {
    const Message whole = json_of(puzzle.layout, findings.readings.front());
    if (whole.contains("unknowns")) result["unknowns"] = whole["unknowns"];
  }
  result.update(invocation.about());
  invocation.answer(result, [&] { return report::check_report(invocation.context(), findings); });
  return valid ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
