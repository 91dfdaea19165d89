#include <iostream>
#include <nobodyhome/solve.hpp>

int main() {
  const auto sudoku =
      nobodyhome::Sudoku::read(".2.....5..1......5..................", "nobody-home");
  const nobodyhome::Verdict verdict = nobodyhome::solve(sudoku);
  std::cout << name_of(verdict.status);
  for (const auto& found : verdict.solutions) std::cout << ", clued digit " << *found.clued_digit;
  std::cout << '\n';
}
