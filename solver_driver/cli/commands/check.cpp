#include "encoder/base/refuse.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "solver_driver/cli/answers.hpp"
#include "solver_driver/cli/commands.hpp"
#include "solver_driver/cli/reports.hpp"

namespace nobodyhome::cli {
namespace {

struct Findings {
  std::vector<Violation> violations;
  std::vector<Digit> clued_digits;
};

// A grid that comes without its clued digit is valid if some digit fits.
Findings examine(const Puzzle& puzzle, Solution grid) {
  const Checker checker(puzzle);
  Findings findings{checker.violations(grid), {}};
  if (!puzzle.has(rules::hidden_digit) || grid.clued_digit) {
    if (grid.clued_digit && findings.violations.empty())
      findings.clued_digits = {*grid.clued_digit};
    return findings;
  }
  std::optional<std::pair<Digit, std::vector<Violation>>> nearest;
  for (Digit digit = 1; digit <= puzzle.size(); ++digit) {
    grid.clued_digit = digit;
    std::vector<Violation> broken = checker.violations(grid);
    if (broken.size() == findings.violations.size()) findings.clued_digits.push_back(digit);
    if (!nearest || broken.size() < nearest->second.size())
      nearest.emplace(digit, std::move(broken));
  }
  if (!findings.clued_digits.empty()) return findings;
  findings.violations = nearest.value().second;
  for (Violation& violation : findings.violations) {
    if (violation.rule != rules::hidden_digit.name && violation.rule != rules::mark.name) continue;
    violation.message = fmt::format("no digit fits as the clued digit; with {}, the nearest: {}",
                                    nearest->first, violation.message);
  }
  return findings;
}

}  // namespace

Exit run_check(Invocation& invocation) {
  const Puzzle puzzle = invocation.load_puzzle();
  const std::string text = invocation.read_grid_argument(invocation.options().arguments[1]);
  Solution grid = reading("the solution", [&] { return read_solution(text, puzzle.layout); });
  if (grid.size != puzzle.size())
    refuse("the solution is {0}x{0}, but the puzzle is {1}x{1}", grid.size, puzzle.size());
  if (grid.clued_digit && !puzzle.has(rules::hidden_digit)) {
    invocation.warn("the solution has a clued digit, but these rules have none");
    grid.clued_digit.reset();
  }
  const Findings findings = examine(puzzle, grid);
  const bool valid = findings.violations.empty();
  if (valid && findings.clued_digits.size() > 1)
    invocation.warn("more than one clued digit fits this grid");

  Answer json{{"valid", valid}, {"violations", Answer::array()}};
  std::string report = heading(puzzle);
  for (const Violation& violation : findings.violations) {
    json["violations"].push_back({{"rule", violation.rule},
                                  {"cells", json_of(violation.cells)},
                                  {"message", violation.message}});
    report += fmt::format("{}: {}\n", violation.rule, violation.message);
  }
  if (valid && puzzle.has(rules::hidden_digit)) {
    json["clued_digits"] = findings.clued_digits;
    for (const Digit digit : findings.clued_digits)
      report += fmt::format("clued digit: {}\n", digit);
  }
  json.update(about(puzzle));
  if (invocation.options().json) {
    invocation.answer(json);
  } else {
    invocation.print(report + (valid ? "valid\n" : "invalid\n"));
  }
  return valid ? Exit::yes : Exit::no;
}

}  // namespace nobodyhome::cli
