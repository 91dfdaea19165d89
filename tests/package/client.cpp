// A client of the first release's headers. It must go on compiling and working as it is.

#include <chrono>
#include <iostream>
#include <nobodyhome/error.hpp>
#include <nobodyhome/solve.hpp>
#include <sstream>

int main() {
  const auto sudoku =
      nobodyhome::Sudoku::read(".2.....5..1......5..................", "nobody-home");
  const nobodyhome::Verdict verdict = nobodyhome::solve(sudoku, std::chrono::seconds(60));
  const auto& [size, digits, clued_digit] = verdict.solutions.at(0);
  const nobodyhome::Solution copy{size, digits, clued_digit};

  std::ostringstream formula;
  sudoku.write_dimacs(formula);
  if (copy != verdict.solutions[0] || !sudoku.is_solved_by(copy) || copy.at(1, 2) != 2 ||
      sudoku.size() != size || sudoku.rules().at(0) != "nobody-home" ||
      !sudoku.warnings().empty() || formula.str().empty() ||
      nobodyhome::Sudoku::read(sudoku.text()).size() != size)
    return 1;
  try {
    nobodyhome::Sudoku::read("rules: none such");
  } catch (const nobodyhome::InputError&) {
    std::cout << name_of(verdict.status) << ", clued digit " << *clued_digit << '\n';
  }
}
