#include "encoder/formats/picture/svg.hpp"

#include <gmock/gmock.h>

#include "encoder/formats/picture/figures.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/queries/solve.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;
using testing::Not;

int occurrences(const std::string& text, const std::string& piece) {
  int found = 0;
  for (std::size_t at = 0; (at = text.find(piece, at)) != std::string::npos; ++at) ++found;
  return found;
}

TEST(Svg, ShadesTargetsAndTheCluedDigit) {
  const Puzzle puzzle = puzzle_of(contents_of(source_path("instances/nobody-home-9x9.txt")));
  const std::string svg = write_svg(Document::of(puzzle), solve(puzzle).solutions.at(0));
  EXPECT_EQ(occurrences(svg, "#FFB8B8"), 4 * 9);
  EXPECT_EQ(occurrences(svg, "#B0E8B0"), 9);
  EXPECT_THAT(write_svg(Document::of(puzzle)), Not(HasSubstr("#FFB8B8")));
}

TEST(Svg, UsersTextStaysText) {
  const std::string svg = write_svg(document_of(fpuzzles_with(
      R"json("title":"<script>&\u0001","circle":[{"cells":["R1C1"],"value":"]]><b>","baseC":"\" onload=\"x","outlineC":"url(x)"}])json")));
  EXPECT_THAT(svg, HasSubstr(R"(<title>&#60;script&#62;&#38;\u0001</title>)"));
  for (const char* forbidden : {"<script", "<b>", "onload", "url("})
    EXPECT_THAT(svg, Not(HasSubstr(forbidden)));
}

}  // namespace
}  // namespace nobodyhome::test
