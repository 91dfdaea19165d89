// Lines that end where they start.

#include "encoder/formats/closed_lines.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "solver_driver/api/api.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view before_the_loop = "the loop is written \"";

std::string loop_in(const std::string& warning) {
  const std::size_t start = warning.find(before_the_loop) + before_the_loop.size();
  return warning.substr(start, warning.size() - 1 - start);
}

TEST(ClosedLines, StayOpenAndSayHowToWriteTheLoop) {
  for (const std::string line :
       {"ten-line: r1c1 r1c2 r2c2 r2c1 r1c1", "sum-line: r1c1 r1c2 r2c2 r2c1 r1c1 = 10"}) {
    const Reading reading = read_puzzle("size: 4\nrules: classic\n" + line);
    EXPECT_EQ(brute_force(reading.puzzle).size(), 0U);
    ASSERT_THAT(in_words(reading.warnings), testing::ElementsAre(HasSubstr(before_the_loop)));
    EXPECT_EQ(brute_force(puzzle_with(loop_in(reading.warnings[0].message), 4)).size(), 288U);
  }
}

TEST(ClosedLines, GetTheirWarningWithinAChoiceToo) {
  EXPECT_THAT(warnings_of("size: 4\nrules: classic\n"
                          "either: (ten-line: r1c1 r1c2 r2c2 r2c1 r1c1) (given: r1c1 = 1)"),
              testing::ElementsAre(HasSubstr(before_the_loop)));
}

// A loop has no start, so its solutions are the same wherever it is begun.
TEST(ClosedLines, OfEveryKindAreLoopsOrGetAWarning) {
  const std::string grid = "size: 4\nrules: classic\n";
  const api::Message tools =
      api::answer({{"command", "tools"}, {"puzzle", grid}})["result"]["tools"];
  std::map<std::string, int> kinds;
  for (const api::Message& tool : tools) {
    const std::string example = tool["example"];
    for (std::vector<std::string> cells :
         std::vector<std::vector<std::string>>{{"r1c1", "r1c2", "r1c3", "r2c3", "r2c2", "r2c1"},
                                               {"r2c2", "r2c3", "r3c3", "r3c2"},
                                               {"r1c1", "r1c4", "r3c2"}}) {
      std::set<Solutions> outcomes;
      for (std::size_t start = 0; start < cells.size(); ++start) {
        std::rotate(cells.begin(), cells.begin() + 1, cells.end());
        const std::string line =
            fmt::format("{}: {} {}{}{}", tool["name"].get<std::string>(), fmt::join(cells, " "),
                        cells.front(), example.empty() ? "" : " = ", example);
        if (refusal_of(grid + line) != "no error") break;
        Puzzle puzzle = puzzle_of(grid + line);
        const Clue clue = puzzle.clues.back();
        if (clue.rule->shape != Shape::line && clue.rule->look.style != Look::Style::line) break;
        const std::optional<std::string> doubt = doubt_about_closed_line(puzzle.layout, clue);
        const bool tells_the_loop = doubt && doubt->find(before_the_loop) != std::string::npos;
        ++kinds[tells_the_loop ? "told" : (doubt ? "warned" : "silent")];
        if (tells_the_loop) puzzle = puzzle_of(grid + loop_in(*doubt));
        if (!doubt || tells_the_loop) outcomes.insert(as_set(brute_force(puzzle)));
      }
      EXPECT_LE(outcomes.size(), 1U) << tool["name"] << " on " << cells.size() << " cells";
    }
  }
  for (const char* outcome : {"told", "warned", "silent"}) EXPECT_GT(kinds[outcome], 30) << outcome;
}

}  // namespace
}  // namespace nobodyhome::test
