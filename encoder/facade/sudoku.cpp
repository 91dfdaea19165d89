#include "nobodyhome/sudoku.hpp"

#include <ostream>

#include "encoder/dimacs/dimacs.hpp"
#include "encoder/facade/sudoku_access.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {

struct Sudoku::Data : Reading {};

const Puzzle& SudokuAccess::puzzle(const Sudoku& sudoku) { return sudoku.data_->puzzle; }

Sudoku Sudoku::read(std::string_view input, std::string_view rules) {
  return Sudoku(
      std::make_shared<const Data>(Data{read_puzzle(input, {.rules = std::string(rules)})}));
}

int Sudoku::size() const { return data_->puzzle.layout.columns(); }
int Sudoku::rows() const { return data_->puzzle.layout.rows(); }

std::vector<std::string> Sudoku::unknowns() const {
  std::vector<std::string> names;
  for (const Cell cell : data_->puzzle.layout.extra_cells()) names.push_back(name_of(cell));
  const Layout& layout = data_->puzzle.layout;
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.site == Unknown::Site::once) names.push_back(unknown.name);
    for (const Cell cell : unknown.site == Unknown::Site::cell ? layout.cells() : Cells())
      names.push_back(fmt::format("{}[{}]", unknown.name, name_of(cell)));
    if (unknown.site != Unknown::Site::edge) continue;
    for (const auto& [a, b] : layout.dominoes())
      names.push_back(fmt::format("{}[{}, {}]", unknown.name, name_of(a), name_of(b)));
  }
  return names;
}

std::vector<std::string> Sudoku::rules() const { return rule_names(data_->puzzle); }

std::vector<std::string> Sudoku::warnings() const {
  std::vector<std::string> all(data_->warnings.size());
  std::ranges::transform(data_->warnings, all.begin(), headline);
  return all;
}

bool Sudoku::is_solved_by(const Solution& solution) const {
  const Layout& layout = data_->puzzle.layout;
  if (std::ssize(solution.digits) != 1LL * layout.rows() * layout.columns()) return false;
  Solution own = solution;
  own.digits = layout.without_holes(solution.digits);
  return Checker(data_->puzzle).accepts(own);
}

std::string Sudoku::text() const { return write_text(data_->document); }

void Sudoku::write_dimacs(std::ostream& out) const {
  nobodyhome::write_dimacs(*data_, encode_plain(data_->puzzle),
                           [&](std::string_view text) { out << text; });
}

}  // namespace nobodyhome
