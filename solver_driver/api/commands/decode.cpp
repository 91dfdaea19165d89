#include "encoder/base/refuse.hpp"
#include "encoder/dimacs/dimacs.hpp"
#include "solver_driver/api/answers.hpp"
#include "solver_driver/api/commands.hpp"
#include "solver_driver/report/solutions.hpp"
#include "solver_driver/search/decoder.hpp"

namespace nobodyhome::api {
namespace {

bool satisfies(const SolverAnswer& answer, const Cnf& cnf) {
  for (std::size_t i = 0; i < cnf.size(); ++i) {
    const auto is_true = [&](Literal literal) {
      return answer.values[literal.variable()] == !literal.negated();
    };
    if (std::ranges::none_of(cnf[i], is_true)) return false;
  }
  return true;
}

// A wrong solution is our fault only if it really is a model of our formula.
Solution checked_solution(const Puzzle& puzzle, const Formula& formula,
                          const SolverAnswer& answer) {
  Literals true_variables;
  for (int variable = 1; variable <= formula.variables.count(); ++variable) {
    if (answer.values[variable] == true) true_variables.push_back(Literal::of_variable(variable));
  }
  const Checker checker(puzzle);
  const std::optional<Solution> spelt = formula.variables.spelt_by(true_variables);
  if ((spelt && checker.accepts(*spelt)) || satisfies(answer, formula.cnf)) {
    return decode(true_variables, formula.variables, checker);
  }
  std::string fault = "it does not put one digit in each cell";
  if (spelt) {
    const std::vector<Violation> broken = checker.violations(*spelt);
    fault = broken.empty() ? "its selectors do not fit the rules" : broken.front().message;
  }
  refuse(Code::bad_model, "this is not a model of this puzzle's formula: {}", fault);
}

}  // namespace

Exit run_decode(Invocation& invocation) {
  const Puzzle& puzzle = invocation.load_puzzle();
  const Formula formula = encode_plain(puzzle, invocation.cancellation());
  const std::string& text = invocation.text("model");
  const SolverAnswer answer =
      reading("the model", [&] { return read_solver_answer(text, formula.cnf.variables()); });

  std::vector<Solution> solutions;
  std::string word = "unknown";
  std::string words = "the solver gave no answer\n";
  Exit exit = Exit::limit;
  if (answer.status == SolverAnswer::Status::satisfiable) {
    solutions = {checked_solution(puzzle, formula, answer)};
    word = "satisfiable";
    words = report::solution_report(puzzle, solutions[0], invocation.context().colour) +
            "valid; one model does not show whether there are others\n";
    exit = Exit::yes;
  } else if (answer.status == SolverAnswer::Status::unsatisfiable) {
    word = "unsatisfiable";
    words =
        "the solver says that the formula is unsatisfiable; `nobodyhome prove` gives a proof that "
        "can be checked\n";
    exit = Exit::no;
  }
  Message json = invocation.about();
  json.update({{"answer", word}, {"solutions", json_of(puzzle.layout, solutions)}});
  invocation.answer(json, [&] { return invocation.context().heading() + words; });
  return exit;
}

}  // namespace nobodyhome::api
