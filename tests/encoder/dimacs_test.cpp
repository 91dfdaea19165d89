#include "encoder/dimacs/dimacs.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "encoder/base/strings.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::vector<std::string> dimacs_lines(const Puzzle& puzzle, const std::string& title = "") {
  Reading reading{Document::of(puzzle), puzzle};
  if (!title.empty()) reading.document.items.push_back({Prose{Prose::Role::title, title}});
  std::stringstream text;
  write_dimacs(reading, encode_plain(puzzle), [&](std::string_view piece) { text << piece; });
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  return lines;
}

TEST(Dimacs, KeepsThePublicNumbering) {
  EXPECT_THAT(dimacs_lines(puzzle_of("clued-digit: 3\n....\n..4.\n....\n....")),
              AllOf(Contains("28 0"), Contains("67 0")));
  EXPECT_THAT(dimacs_lines(puzzle_with("", 4)), AllOf(Contains("-65 0"), Contains("-68 0")));
}

TEST(Dimacs, ProjectsOnCellsAndSelectorsInLinesThatCheckersRead) {
  std::vector<std::string> shown;
  for (const std::string& line : dimacs_lines(puzzle_with("", 25))) {
    EXPECT_LT(line.size(), 65'000U);
    if (!line.starts_with("c p show ")) continue;
    const std::vector<std::string> words = words_of(line);
    EXPECT_EQ(words.back(), "0");
    shown.insert(shown.end(), words.begin() + 3, words.end() - 1);
  }
  ASSERT_EQ(shown.size(), 25U * 25 * 25 + 25);
  EXPECT_EQ(shown.back(), "15650");
}

TEST(Dimacs, HasNoCommentAmongItsClauses) {
  const std::vector<std::string> lines = dimacs_lines(puzzle_with("", 4));
  const auto header = std::ranges::find_if(
      lines, [](const std::string& line) { return line.starts_with("p cnf"); });
  const auto is_clause = [](const std::string& line) { return !line.starts_with('c'); };
  EXPECT_TRUE(std::is_partitioned(header, lines.end(), is_clause));
}

TEST(Dimacs, ATitleStaysInItsComment) {
  const Puzzle puzzle = puzzle_with("", 4);
  const std::size_t lines_without = dimacs_lines(puzzle).size();
  const std::vector<std::string> lines =
      dimacs_lines(puzzle, "cnf 1 2 -1\n1 0\rc p show 1 0 --binary=1");
  EXPECT_EQ(lines.size(), lines_without + 1);
  EXPECT_THAT(lines,
              Contains(R"(c | title: "cnf+1+2+%2D1%0A1+0%0Dc+p+show+1+0+%2D%2Dbinary%3D1")"));
}

std::uint64_t hash_of_formulas(const std::vector<std::string>& puzzles) {
  std::uint64_t hash = 0;
  for (const std::string& text : puzzles) {
    for (const std::string& line : dimacs_lines(puzzle_of(text))) {
      for (const char c : line.starts_with('c') ? "" : line)
        hash = hash * 1'000'003 + static_cast<unsigned char>(c);
    }
  }
  return hash;
}

// If one of these fails, a formula has changed. Raise `encoding_version`, then put the new figures
// here.
TEST(Dimacs, FormulasChangeOnlyWithTheEncodingVersion) {
  const std::uint64_t hash = hash_of_formulas(
      {contents_of(source_path("tests/fixtures/every-rule.txt")),
       "rules: nobody-home-strict\ncage: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r2c1 = 70\n" +
           empty_grid(20)});
  EXPECT_EQ(std::pair(encoding_version, hash), std::pair(3, std::uint64_t{18013484475846831651U}));
}

TEST(Dimacs, FormulasOfTheLanguageChangeOnlyWithTheEncodingVersion) {
  std::vector<std::string> puzzles;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("instances/library")))
    puzzles.push_back(contents_of(entry.path()));
  for (const char* seed : {"expressions", "kinds", "rules", "seconds"})
    puzzles.push_back("size: 2\ndigits: 0-2\nrules: raw\n" +
                      contents_of(source_path("tests/fuzz/seeds/language") / seed));
  std::ranges::sort(puzzles);
  EXPECT_EQ(std::pair(encoding_version, hash_of_formulas(puzzles)),
            std::pair(3, std::uint64_t{9974623906717636651U}));
}

TEST(SolverAnswer, IsReadInBothLayouts) {
  const std::vector<std::optional<bool>> expected{std::nullopt, true, false, std::nullopt};
  for (const char* text :
       {"c hello\ns SATISFIABLE\nv 1\nv -2 0\n", "SAT\r\n1 -2 0\r\n", "\xEF\xBB\xBFv 1 -2 0"}) {
    EXPECT_EQ(read_solver_answer(text, 3).values, expected) << text;
  }
  EXPECT_EQ(read_solver_answer("UNSAT\n", 3).status, SolverAnswer::Status::unsatisfiable);
  EXPECT_EQ(read_solver_answer("INDET\n", 3).status, SolverAnswer::Status::unknown);
}

TEST(SolverAnswer, IsRefusedWithTheCause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "no answer"},
           {"s SATISFIABLE\n", "no model"},
           {"SAT\n1 -2", "cut short"},
           {"SAT\n1 -1 0", "both true and false"},
           {"SAT\n4 0", "variable 4"},
           {"SAT\n-2147483648 0", "variable 2147483648"},
           {"SAT\n1 x 0", "line 2"},
           {"SAT\n1 0\n2 0", "more than one"},
           {"UNSAT\n1 0", "not SAT"}}) {
    EXPECT_THAT(refusal_of([&answer = text] { read_solver_answer(answer, 3); }), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace nobodyhome::test
