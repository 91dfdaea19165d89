#include "tests/support/puzzles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <sstream>

#include "encoder/base/refuse.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/cli/advice.hpp"
#include "solver_driver/sat/solver.hpp"
#include "solver_driver/search/decoder.hpp"
#include "solver_driver/search/domain_search.hpp"

namespace nobodyhome::test {
namespace {

void fill(const Layout& layout, Solution& grid, const Cells& open, std::size_t next,
          std::vector<Solution>& grids) {
  if (next == open.size()) {
    grids.push_back(grid);
    return;
  }
  const Cell cell = open[next];
  std::set<Digit> seen;
  for (const House& house : layout.houses()) {
    if (!std::ranges::binary_search(house.cells, cell)) continue;
    for (const Cell other : house.cells) seen.insert(grid.digits[layout.index(other)]);
  }
  for (Digit digit = layout.digits().least; digit <= layout.digits().most; ++digit) {
    if (seen.contains(digit) && !layout.stands_for_empty(digit)) continue;
    grid.digits[layout.index(cell)] = digit;
    fill(layout, grid, open, next + 1, grids);
  }
  grid.digits[layout.index(cell)] = blank;
}

std::string repeated(const std::string& item, const std::string& separator, int times) {
  std::string text = item;
  for (int i = 1; i < times; ++i) text += separator + item;
  return text;
}

}  // namespace

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(NOBODYHOME_SOURCE_DIR) / relative;
}

std::string contents_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

std::string empty_grid(int size) { return repeated(repeated(".", " ", size), "\n", size) + '\n'; }

Document document_of(const std::string& text) { return read_puzzle(text).document; }

Puzzle puzzle_of(const std::string& text) { return read_puzzle(text).puzzle; }

std::string text_of(const Puzzle& puzzle) { return write_text(Document::of(puzzle)); }

Puzzle puzzle_with(const std::string& lines, int size) {
  return puzzle_of("rules: classic\n" + lines + '\n' + empty_grid(size));
}

std::string fpuzzles_with(const std::string& keys, int size) {
  return R"({"size":)" + std::to_string(size) + R"(,"grid":[)" +
         repeated('[' + repeated("{}", ",", size) + ']', ",", size) + ']' +
         (keys.empty() ? "" : ",") + keys + '}';
}

std::vector<std::string> in_words(const Diagnostics& warnings) {
  std::vector<std::string> words(warnings.size());
  std::ranges::transform(warnings, words.begin(), cli::in_our_words);
  return words;
}

std::vector<std::string> warnings_of(const std::string& input, const ReadOptions& options) {
  return in_words(read_puzzle(input, options).warnings);
}

std::string refusal_of(const std::function<void()>& act) {
  try {
    act();
  } catch (const Refusal& refusal) {
    return cli::in_our_words(refusal.diagnostic());
  }
  return "no error";
}

std::string refusal_of(const std::string& input, const ReadOptions& options) {
  return refusal_of([&] { read_puzzle(input, options); });
}

Solutions as_set(const std::vector<Solution>& solutions) {
  Solutions set;
  for (const Solution& solution : solutions)
    set.insert(fmt::format("{} / {} / {}", fmt::join(solution.digits, " "),
                           solution.clued_digit.value_or(blank),
                           fmt::join(solution.unknowns, " ")));
  return set;
}

std::vector<Solution> sudoku_grids(const Puzzle& puzzle) {
  Solution grid = without_unknowns(givens_of(puzzle));
  Cells open = puzzle.layout.cells();
  std::erase_if(open, [&](Cell cell) { return digit_in(grid, puzzle.layout, cell) != blank; });
  std::vector<Solution> grids;
  fill(puzzle.layout, grid, open, 0, grids);
  return grids;
}

std::vector<Solution> brute_force(const Puzzle& puzzle) {
  const Checker checker(puzzle);
  std::vector<Solution> solutions;
  for (const Solution& grid : sudoku_grids(puzzle)) {
    const std::vector<Solution> readings = checker.readings(grid);
    if (puzzle.digits_only && !readings.empty()) solutions.push_back(grid);
    if (!puzzle.digits_only) solutions.insert(solutions.end(), readings.begin(), readings.end());
  }
  return solutions;
}

Solutions models_of(const Formula& formula) {
  Solver solver(formula.cnf, formula.variables.count(), {});
  std::vector<Solution> models;
  for (SatAnswer answer; (answer = solver.solve()).outcome == Outcome::satisfiable;) {
    models.push_back(formula.variables.spelt_by(answer.true_variables).value());
    solver.add(formula.variables.blocking_clause(models.back()));
  }
  return as_set(models);
}

std::optional<Solutions> filtered_solutions_of(const Puzzle& puzzle) {
  constexpr std::uint64_t ticks = 20'000'000;
  DomainSearch search(StatedPuzzle(puzzle, {}));
  std::vector<Solution> solutions;
  if (search.collect(solutions, ticks, ticks) != Outcome::unsatisfiable) return std::nullopt;
  return as_set(solutions);
}

}  // namespace nobodyhome::test
