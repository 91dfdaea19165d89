#include "solver_driver/queries/check.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/api/reports.hpp"

namespace nobodyhome::api {

Exit run_check(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  Solution grid = reading(
      "the solution", [&] { return read_solution(invocation.text("solution"), puzzle.layout); });
  if (grid.clued_digit && !has_clued_digit(puzzle)) {
    invocation.warn("the solution has a clued digit, but these rules have none");
    grid.clued_digit.reset();
  }
  const Findings findings = examine(puzzle, grid, invocation.watch());
  const bool valid = findings.violations.empty();
  if (findings.readings.size() > 1) invocation.warn("more than one clued digit fits this grid");

  Message result{{"valid", valid}, {"violations", Message::array()}};
  std::string report = heading(puzzle);
  for (const Violation& violation : findings.violations) {
    result["violations"].push_back({{"rule", violation.rule},
                                    {"cells", json_of(violation.cells)},
                                    {"message", violation.message}});
    report += fmt::format("{}: {}\n", violation.rule, violation.message);
  }
  for (const Solution& found : findings.readings) {
    if (!found.clued_digit) continue;
    result["clued_digits"].push_back(*found.clued_digit);
    report += fmt::format("clued digit: {}\n", *found.clued_digit);
  }
  if (valid && !unknown_lines(puzzle.layout, findings.readings.front()).empty()) {
    result["unknowns"] = by_unknown(puzzle.layout, findings.readings.front().unknowns);
    report += write_unknowns(puzzle.layout, findings.readings.front());
  }
  result.update(about(puzzle));
  invocation.answer(result, [&] { return report + (valid ? "valid\n" : "invalid\n"); });
  return valid ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::api
