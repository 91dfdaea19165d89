#include "tests/fuzz/readers.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/dimacs/dimacs.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/lz_string.hpp"
#include "encoder/formats/picture/svg.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/checker.hpp"
#include "nobodyhome/error.hpp"
#include "solver_driver/cli/input.hpp"
#include "solver_driver/proof/refutation.hpp"
#include "solver_driver/queries/counting/count.hpp"

namespace nobodyhome::fuzz {
namespace {

bool refutes(std::string formula, std::string proof) {
  const File formula_file(fmemopen(formula.data(), formula.size(), "r"));
  const File proof_file(fmemopen(proof.data(), proof.size(), "r"));
  try {
    check_refutation({formula_file.get(), "formula"}, {proof_file.get(), "proof"}, nullptr, {});
  } catch (const Rejected&) {
    return false;
  }
  return true;
}

}  // namespace

void text(std::string_view input) {
  std::optional<Reading> reading;
  try {
    reading = read_puzzle(input);
  } catch (const InputError&) {
    return;
  }
  const Document& document = reading->document;
  const Puzzle& puzzle = reading->puzzle;
  for (const std::string& written :
       {write_text(document),
        puzzle.layout.is_square() ? write_fpuzzles(document) : write_text(document)}) {
    const Puzzle back = read_puzzle(written).puzzle;
    if (!state_the_same(back, puzzle)) throw InternalError("a round trip changed the rules");
  }
  write_svg(document);
  write_svg_of_the_start(document);
  if (puzzle.layout.digits().most < max_size) {
    const Reading back = read_puzzle(write_sudokupad(document));
    if (write_text(back.document, nobodyhome::language::Definitions::in_force) !=
        write_text(read_puzzle(write_text(document)).document,
                   nobodyhome::language::Definitions::in_force))
      throw InternalError("a SudokuPad link did not read back whole");
    read_puzzle(write_sudokupad(document, {.has_own_part = false}));
  }
  if (puzzle.layout.digits().least <= 1 && puzzle.layout.digits().most <= 9)
    read_puzzle(write_sudokumaker(document).json);
  try {
    if (puzzle.layout.cells().size() <= 36 && puzzle.layout.digits().most <= 9)
      encode_reduced(puzzle);
  } catch (const InputError&) {
    return;  // Past the budget.
  }
}

void language(std::string_view input) {
  const std::string whole = "size: 2\ndigits: 0-2\nrules: raw\n" + std::string(input);
  text(whole);
  std::optional<Puzzle> puzzle;
  std::optional<Formula> formula;
  try {
    puzzle = read_puzzle(whole, {.digits_only = true}).puzzle;
    formula = encode_reduced(*puzzle);
  } catch (const InputError&) {
    return;
  }
  constexpr std::size_t most_clauses = 20'000;
  constexpr int most_values = 12;
  if (formula->cnf.size() > most_clauses || formula->variables.count() - 5 * 3 > most_values)
    return;
  const Checker checker(*puzzle);
  std::uint64_t grids = 0;
  Solution grid = blank_solution(puzzle->layout);
  for (int code = 0; code < 81; ++code) {
    grid.digits = {code % 3, code / 3 % 3, code / 9 % 3, code / 27};
    grids += checker.readings(grid).empty() ? 0 : 1;
  }
  if (count(*puzzle, *formula, {.recheck_all = true}, {}).solutions != grids)
    throw InternalError("the clauses and the plain check disagree");
}

void link(std::string_view input) {
  text("https://sudokupad.app/" + std::string(input));
  if (!code_points(input)) return;
  if (lz_decompress(lz_compress(input)) != input)
    throw InternalError("compression changed the text");
  text(fpuzzles_link(input));
}

void iss(std::string_view input) {
  text(input);
  std::string written;
  try {
    const Puzzle puzzle = read_iss(input).puzzle;
    if (puzzle.clues.size() < 20) written = write_iss(puzzle);
  } catch (const InputError&) {
    return;
  }
  read_iss(written);
}

void sudokumaker(std::string_view input) {
  text(R"({"formatVersion":"1.5.0","puzzle":)" + std::string(input) + "}");
}

void sudokupad(std::string_view input) {
  text(input);
  try {
    const Reading guessed = read_puzzle(input, {.guesses_rules = true});
    Solution grid = blank_solution(guessed.puzzle.layout);
    grid.digits = guessed.document.solution();
    if (!Checker(guessed.puzzle).violations(grid).empty())
      throw InternalError("the embedded solution breaks a guess");
  } catch (const InputError&) {
    return;
  }
}

void model(std::string_view input) {
  try {
    read_solver_answer(input, 100);
  } catch (const InputError&) {
    return;
  }
}

void drat(std::string_view input) {
  refutes(std::string(input), "1 0\n0\n");
  if (refutes("p cnf 4 6\n1 2 0\n-1 3 0\n-2 3 0\n-3 4 1 0\n-4 -1 2 0\n-2 -4 -3 0\n",
              std::string(input))) {
    throw InternalError("a formula with a model was refuted");
  }
}

}  // namespace nobodyhome::fuzz
