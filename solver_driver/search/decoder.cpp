#include "solver_driver/search/decoder.hpp"

#include "nobodyhome/error.hpp"

namespace nobodyhome {

Solution decode(const Literals& true_variables, const Variables& variables,
                const Checker& checker) {
  std::optional<Solution> solution = variables.spelt_by(true_variables);
  if (!solution) throw InternalError("a model does not put one digit in each cell");
  if (!checker.accepts(*solution)) {
    const std::vector<Violation> broken = checker.violations(*solution);
    throw InternalError(
        "a model failed the re-check: " +
        (broken.empty() ? "it has other unknowns than the puzzle" : broken.front().message));
  }
  return std::move(*solution);
}

}  // namespace nobodyhome
