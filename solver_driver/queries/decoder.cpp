#include "solver_driver/queries/decoder.hpp"

#include "nobodyhome/error.hpp"

namespace nobodyhome {

std::optional<Solution> spelt_by(const Literals& true_variables, int size) {
  const int cells = size * size;
  Solution solution{size, std::vector<Digit>(cells, blank), {}};
  for (const Literal variable : true_variables) {
    const int cell = (variable.variable() - 1) / size;
    const Digit digit = variable.variable() - cell * size;
    if (cell < cells ? solution.digits[cell] != blank : solution.clued_digit.has_value())
      return std::nullopt;
    if (cell < cells) {
      solution.digits[cell] = digit;
    } else {
      solution.clued_digit = digit;
    }
  }
  if (std::ranges::count(solution.digits, blank) > 0) return std::nullopt;
  return solution;
}

Solution decode(const Literals& true_variables, int size, const Checker& checker) {
  std::optional<Solution> solution = spelt_by(true_variables, size);
  if (!solution) throw InternalError("a model does not put one digit in each cell");
  if (!checker.accepts(*solution)) {
    const std::vector<Violation> broken = checker.violations(*solution);
    throw InternalError("a model failed the re-check: " +
                        (broken.empty() ? "its clued digit is wrong" : broken.front().message));
  }
  return std::move(*solution);
}

}  // namespace nobodyhome
