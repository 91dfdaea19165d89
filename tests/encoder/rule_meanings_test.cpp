// The seeded tests show that clauses and checks agree. These pin what they agree on.
#include <gmock/gmock.h>

#include <bitset>
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

#include "encoder/cnf/cardinality.hpp"
#include "encoder/cnf/kinds.hpp"
#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/search/search.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

struct Example {
  const char* lines;
  const char* first_row;  // Its length is the grid's size; 0 is open.
  bool possible;
};

bool is_possible(const Example& example) {
  const std::vector<std::string> row = words_of(example.first_row);
  std::string lines = example.lines;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i] != "0") lines += "\nallowed: r1c" + std::to_string(i + 1) + " = " + row[i];
  }
  const Puzzle puzzle = puzzle_with(lines, static_cast<int>(row.size()));
  return static_cast<bool>(Search(puzzle, {}).find());
}

TEST(RuleMeanings, FitTheExamples) {
  const std::vector<Example> examples{
      {"sequence: r1c1-r1c3", "5 3 1 0 0 0", true},
      {"sequence: r1c1-r1c3", "1 3 4 0 0 0", false},
      {"group-line: r1c1-r1c3 = 1 3 / 2 4", "1 2 3 0", true},
      {"group-line: r1c1-r1c3 = 1 3 / 2 4", "1 2 4 0", false},
      {"region-totals: r1c1 r1c3 r1c2", "1 2 3 0", true},
      {"region-totals: r1c1 r1c3 r1c2", "1 2 4 0", false},
      {"digit-count: r1c1-r1c3 = 2 1 4", "1 2 4 0", true},
      {"digit-count: r1c1-r1c3 = 2 1 4", "1 2 3 0", false},
      {"diagonal-x-sum: r0c0 -> r1c1 = 3", "2 3 0 0", true},
      {"diagonal-x-sum: r0c0 -> r1c1 = 3", "2 1 0 0", false},
      {"look-and-say: r1c1-r1c3 = 1204", "1 2 3 0", true},
      {"look-and-say: r1c1-r1c3 = 1204", "1 2 4 0", false},
      {"sum-line: r1c1-r1c4 = 5", "1 4 3 2", true},
      {"sum-line: r1c1-r1c4 = 5", "1 3 2 4", false},
      {"sum-loop: r1c1-r1c4 = 5", "1 3 2 4", true},
      {"either: (odd: r1c1) (given: r1c2 = 4)", "2 4 0 0", true},
      {"either: (odd: r1c1) (given: r1c2 = 4)", "2 3 0 0", false},
      {"odd: r1c1\neven: r1c2", "1 2 0 0", true},
      {"odd: r1c1", "2 0 0 0", false},
      {"maximum: r1c2", "0 3 4 0", false},
      {"maximum: r1c2 r1c3", "0 3 4 0", true},
      {"minimum: r1c2", "1 2 0 0", false},
      {"difference: r1c1 r1c2", "3 2 0 0", true},
      {"difference: r1c1 r1c2 = 2", "3 2 0 0", false},
      {"difference: r1c1 r1c2 = 0", "0 0 0 0", false},
      {"difference: r1c1 r2c3 = 0", "0 0 0 0", true},
      {"ratio: r1c1 r1c2 = 3", "6 2 0 0 0 0", true},
      {"ratio: r1c1 r1c2", "6 2 0 0 0 0", false},
      {"ratio: r1c1 r1c2 = 0", "0 0 0 0", false},
      {"xv: r1c1 r1c2 = X", "6 4 0 0 0 0", true},
      {"xv: r1c1 r1c2 = v", "6 4 0 0 0 0", false},
      {"rules: negative-xv", "6 4 0 0 0 0 0 0 0", false},
      {"rules: negative-xv\nxv: r1c1 r1c2 = X", "6 4 0 0 0 0 0 0 0", true},
      {"rules: negative-xv\ndifference: r1c1 r1c2", "2 3 0 0 0 0 0 0 0", false},
      {"rules: non-consecutive", "1 2 0 0 0 0 0 0 0", false},
      {"rules: non-consecutive\nratio: r1c1 r1c2", "1 2 0 0 0 0 0 0 0", true},
      {"rules: negative-ratio\ndifference: r1c1 r1c2", "1 2 0 0 0 0 0 0 0", true},
      {"rules: negative-ratio\nratio: r5c1 r5c2 = 3", "2 4 0 0 0 0 0 0 0", true},
      {"rules: negative-ratio\nratio: r5c1 r5c2 = 3", "2 6 0 0 0 0 0 0 0", false},
      {"quadruple: r1c1 r1c2 r2c1 r2c2 = 1 1", "0 0 0 0", false},
      {"cage: r1c1 r1c2 r1c1 = 3", "0 0 0 0", true},
      {"cage: r1c1 r1c2 r1c3 r1c4 r2c1", "0 0 0 0", false},
      {"arrow: r1c1 -> r1c2 r1c3", "12 5 7 0 0 0 0 0 0 0 0 0", true},
      {"arrow: r1c1 -> r1c2 r1c3", "12 1 2 0 0 0 0 0 0 0 0 0", false},
      {"arrow: r1c1 r1c2 -> r1c3 r1c4", "1 2 5 7 0 0 0 0 0", true},
      {"arrow: r1c2 r1c1 -> r1c3 r1c4", "1 2 5 7 0 0 0 0 0", false},
      {"arrow: r1c1 r1c2 -> r1c3 r1c4 r1c2", "1 2 3 7 0 0 0 0 0", true},
      {"arrow: r1c1 r1c2 -> r1c3 r1c4 r1c2", "1 2 5 7 0 0 0 0 0", false},
      {"arrow: r1c1 r1c2 -> r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r1c10 r1c11 r1c12",
       "1 10 16 15 14 13 12 11 9 8 7 5 0 0 0 0", true},
      {"little-killer: r0c2 -> r1c1 = 3", "3 0 0 0", true},
      {"little-killer: r0c0 -> r1c1 = 0", "0 0 0 0", false},
      {"double-arrow: r1c1 r1c2 r1c3 r1c4", "1 2 3 4", true},
      {"double-arrow: r1c1 r1c2 r1c3 r1c4", "1 2 4 3", false},
      {"zipper: r1c1 r1c2 r1c3", "1 4 3 0", true},
      {"zipper: r1c1 r1c2 r1c3", "1 4 2 0", false},
      {"region-sum: r1c1 r1c2 r1c3", "1 2 3 0", true},
      {"region-sum: r1c1 r1c2 r1c3", "1 2 4 0", false},
      {"thermo: r1c3 r1c2 r1c1", "4 2 1 0", true},
      {"thermo: r1c1 r1c2 r1c1", "0 0 0 0", false},
      {"thermo: r1c1", "4 0 0 0", true},
      {"slow-thermo: r1c2 r2c3 r1c4", "0 2 0 3", true},
      {"thermo: r1c2 r2c3 r1c4", "0 2 0 3", false},
      {"between: r1c1 r1c2 r1c3", "4 2 1 0", true},
      {"between: r1c1 r1c2 r1c3", "4 1 2 0", false},
      {"between: r1c1 r1c2", "1 2 0 0", true},
      {"lockout: r1c1 r1c2 r1c3", "2 7 6 0 0 0 0 0 0", true},
      {"lockout: r1c1 r1c2 r1c3", "2 7 5 0 0 0 0 0 0", false},
      {"lockout: r1c1 r1c2 r1c3", "2 4 6 0 0 0 0 0 0", false},
      {"renban: r1c1 r1c2 r2c2 r1c1", "2 4 0 0", true},
      {"renban: r1c1 r1c2", "2 4 0 0", false},
      {"nabner: r1c1 r1c2 r1c3", "1 5 2 0 0 0", false},
      {"nabner: r1c1 r1c2 r1c3", "1 5 3 0 0 0", true},
      {"whispers: r1c1 r1c2", "1 5 0 0 0 0 0 0 0", false},
      {"whispers: r1c1 r1c2 = 4", "1 5 0 0 0 0 0 0 0", true},
      {"entropic: r1c1 r1c2", "2 3 0 0", false},
      {"entropic: r1c1 r1c2 r1c3", "3 4 6 0 0 0 0 0", true},
      {"entropic: r1c1 r1c2", "4 5 0 0 0 0 0 0", false},
      {"modular: r1c1 r1c2 r1c3", "1 2 4 0", false},
      {"modular: r1c1 r1c2 r1c3 r1c4", "1 2 3 4", true},
      {"column-indexer: r1c1", "3 0 1 0", true},
      {"column-indexer: r1c1", "3 1 0 0", false},
      {"row-indexer: r1c2\nallowed: r3c2 = 2", "0 3 0 0", false},
      {"box-indexer: r1c3", "0 0 2 1", true},
      {"box-indexer: r1c3", "0 0 2 3", false},
      {"sandwich: r1c0 = 0", "2 4 1 3", true},
      {"sandwich: r1c5 = 2", "4 2 1 3", true},
      {"sandwich: r1c0 = 0", "4 2 1 3", false},
      {"x-sum: r1c5 = 6", "4 2 1 3", true},
      {"x-sum: r1c0 = 6", "4 2 1 3", false},
      {"x-sum: r1c0 = 0", "0 0 0 0", false},
      {"skyscraper: r1c5 = 2", "4 2 1 3", true},
      {"skyscraper: r1c0 = 2", "4 2 1 3", false},
      {"skyscraper: r1c0 = 0", "0 0 0 0", false},
      {"rooms-right: 2 . . .", "4 2 1 3", true},
      {"rooms-left: 2 . . .", "4 2 1 3", false},
      {"rules: diagonal+\nallowed: r6c1 = 3", "0 0 0 0 0 3", false},
      {"rules: diagonal-\nallowed: r6c1 = 3", "0 0 0 0 0 3", true},
  };
  for (const Example& example : examples)
    EXPECT_EQ(is_possible(example), example.possible)
        << example.lines << " on " << example.first_row;
}

TEST(AnyGrid, HasTheKnownNumbersOfSolutions) {
  for (const auto& [lines, solutions] : std::vector<std::pair<std::string, unsigned>>{
           {"size: 1", 1},
           {"size: 1x5", 120},
           {"size: 2x3", 12},  // Latin rectangles.
           {"size: 3x5", 120 * 552},
           {"size: 4\ndigits: 0-3", 288},
           {"size: 2\ndigits: 1-4", 84},  // Proper 4-colourings of a square.
           {"size: 2\ndigits: 1-4\nboxes: 2x2", 24},
           {"size: 2x3\nrules: raw", 729},
           {"size: 4\ndigits: 1-2\nrules: raw\nboxes: 1x2", 256},
           {"size: 2\nrules: raw\nregions: 11 ..", 8},
           {"size: 4\nextra-cells: VX", 1152},
           {"size: 1x3\ndigits: 0-4\nsandwich: r1c0 = 1",
            6},  // 0 1 and one of 2 to 4, either way round.
           {"size: 1x2\ndigits: 0-3\nx-sum: r1c0 = 2", 1},
           {"size: 1x2\ndigits: 0-2\nskyscraper: r1c0 = 1", 5},
           {"size: 1x2\ndigits: 0-2\nrules: raw\nratio: r1c1 r1c2", 3},
           {"size: 1x3\ndigits: 0-2\nrules: raw\narrow: r1c1 r1c2 -> r1c3", 3},
           {"size: 1x2\ndigits: 0-1\ncage: r1c1 = 0", 1}}) {
    EXPECT_EQ(count(puzzle_of("rules: classic\n" + lines)).solutions, solutions) << lines;
  }
}

TEST(AnyGrid, RefusesByNameARuleThatMeansNothingThere) {
  for (const auto& [lines, name] : std::vector<std::pair<std::string, std::string>>{
           {"size: 4x6\nrules: diagonal+", "diagonal+"},
           {"size: 4x6\nrules: nobody-home", "nobody-home"},
           {"size: 4\ndigits: 0-3\nrules: hidden-digit", "hidden-digit"},
           {"size: 4\nrules: raw\nsandwich: r1c0 = 2", "sandwich"},
           {"size: 4\nrules: raw disjoint-groups", "disjoint-groups"},
           {"size: 2\nrules: classic\nentropic: r1c1 r1c2", "entropic"},
           {"size: 4\ndigits: 1-3\nrules: classic", "rules: raw"}}) {
    EXPECT_THAT(refusal_of(lines), testing::HasSubstr(name));
  }
}

TEST(NobodyHome, HasTheKnownNumbersOfSolutions) {
  const auto solutions = [](const std::string& lines, int size) {
    return count(puzzle_with(lines, size)).solutions;
  };
  EXPECT_EQ(solutions("rules: nobody-home", 4), 0U);
  EXPECT_EQ(solutions("rules: nobody-home", 6), 352U);
  EXPECT_EQ(solutions("rules: distinct-targets", 6), 8156U);
  EXPECT_EQ(solutions("rules: nobody-home\nrooms-top: . . ? . . .", 6), 35U);
  EXPECT_EQ(solutions("rules: nobody-home\nrooms-top: . . 4 . . .", 6), 5U);
  const std::array by_digit{0U, 80U, 56U, 64U, 84U, 68U};
  for (int digit = 1; digit <= 6; ++digit) {
    EXPECT_EQ(solutions("rules: nobody-home\nclued-digit: " + std::to_string(digit), 6),
              by_digit[digit - 1]);
  }
}

// Large grids have too many sets of digits to list, so they take another encoding than small ones.
TEST(DigitSets, SumsOnLargeGridsAgreeWithArithmetic) {
  constexpr int size = 13;
  for (const int total : {39, 46}) {
    Cnf cnf(2 * size + 1, Cnf::Style::plain);
    Literals variables;
    for (int variable = 1; variable <= cnf.variables(); ++variable)
      variables.push_back(Literal::of_variable(variable));
    Choices how_many;
    for (int count = 0; count <= size; ++count)
      how_many.push_back({count, variables[size + count]});
    exactly_one(cnf, Clause(variables).subspan(size));
    require_set_with_sum(cnf, Clause(variables).first(size), 1, how_many, total);
    Solver solver(cnf, 0, {});
    for (unsigned set = 0; set < 1U << size; ++set) {
      const std::bitset<size + 1> digits(2ULL * set);
      int sum = 0;
      Literals assumed;
      for (Digit digit = 1; digit <= size; ++digit) {
        sum += digits[digit] ? digit : 0;
        assumed.push_back(digits[digit] ? variables[digit - 1] : ~variables[digit - 1]);
      }
      ASSERT_EQ(solver.solve(assumed).outcome == Outcome::satisfiable, sum == total);
      assumed.push_back(~variables[size + digits.count()]);
      ASSERT_EQ(solver.solve(assumed).outcome, Outcome::unsatisfiable);
    }
  }
}

TEST(Encodings, StayWithinTheBudgetForLongCluesOnTheLargestGrid) {
  const Layout layout(max_size);
  const std::string row = names_of(layout.row(1));
  const std::string half_row = names_of(Cells(layout.row(2).begin(), layout.row(2).begin() + 18));

  for (const std::string& clue :
       {"cage: " + half_row + " = 333", "arrow: r3c1 r3c2 -> " + row, "region-sum: " + row,
        "zipper: " + row, "double-arrow: " + row, "renban: " + half_row, "nabner: " + half_row,
        "lockout: " + row,
        std::string("sandwich: r1c0 = 300\nx-sum: r2c0 = 333\nskyscraper: r3c0 = 18"),
        std::string("little-killer: r0c0 -> r1c1 = 666")}) {
    EXPECT_LT(encode_plain(puzzle_with(clue, max_size)).cnf.size(), max_clauses / 2) << clue;
  }
}

}  // namespace
}  // namespace nobodyhome::test
