#include "solver_driver/api/api.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/program.hpp"

namespace nobodyhome::test {
namespace {

using api::Message;
using testing::HasSubstr;

constexpr const char* with_a_free_unknown =
    "rules: classic\nextra-cells: VX = 2\ndifference: r1c1 VX1 = 0\n1234\n3412\n2341\n41..\n";

TEST(Api, AnswersWithNoHostAtAll) {
  const Message counted = api::answer({{"command", "count"},
                                       {"puzzle", "size: 4"},
                                       {"rules", "classic"},
                                       {"limit", 3},
                                       {"list", true}});
  EXPECT_EQ(counted["exit"], 3);
  EXPECT_EQ(counted["result"]["count"], 3);
  EXPECT_EQ(counted["items"].size(), 3U);
  EXPECT_FALSE(counted.contains("report"));
  EXPECT_THAT(
      api::answer({{"command", "render"}, {"puzzle", "size: 6"}})["output"].get<std::string>(),
      HasSubstr("</svg>"));

  const Message proved =
      api::answer({{"command", "prove"}, {"puzzle", with_a_free_unknown}, {"digits_only", true}});
  const Message verified =
      api::answer({{"command", "verify"}, {"files", proved["files"]}, {"report", true}});
  EXPECT_EQ(verified["report"], "rules: classic, difference\nverified: unique in its digits\n");
}

TEST(Api, AnswersABadRequestAndNeverThrows) {
  for (const char* request :
       {"7", "[]", "{}", R"({"command":"solve"})", R"({"command":"solve","puzzle":3})",
        R"({"command":"solve","puzzle":"size: 6","limit":3})",
        R"({"command":"count","puzzle":"size: 6","list":"yes"})",
        R"({"command":"count","puzzle":"size: 6","limit":{}})",
        R"({"command":"verify","files":{"manifest.json":3}})", R"({"command":"verify"})"}) {
    const Message answer = api::answer(Message::parse(request));
    EXPECT_EQ(answer["exit"], 2) << request;
    EXPECT_EQ(answer["result"]["status"], "error") << request;
  }
}

TEST(Api, ReportsProgressAndStopsWhenCancelledWithNoThreadOfItsOwn) {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  const auto at_first = threads();
  int reports = 0;
  const Message answer = api::answer({{"command", "count"}, {"puzzle", "size: 9"}},
                                     {.cancelled = [&] { return reports >= 3; },
                                      .on_progress =
                                          [&](const std::string&) {
                                            ++reports;
                                            EXPECT_EQ(threads(), at_first);
                                          }});
  EXPECT_EQ(answer["exit"], 130);
  EXPECT_GT(answer["result"]["count"], 0);
  EXPECT_EQ(answer["result"]["complete"], false);
}

TEST(Unknowns, TellSolutionsApartUnlessOnlyDigitsCount) {
  const Output solved = run({"solve", with_a_free_unknown});
  EXPECT_EQ(solved.exit, 1);
  EXPECT_THAT(solved.out, HasSubstr("only unknowns differ"));
  EXPECT_EQ(run({"count", with_a_free_unknown, "--json"}).json()["count"], 4);
  for (const char* command : {"solve", "redundant", "generate"})
    EXPECT_EQ(run({command, with_a_free_unknown, "--digits-only"}).exit, 0) << command;
  EXPECT_EQ(run({"candidates", with_a_free_unknown, "--json"}).json()["unknowns"]["VX"].dump(),
            "[[1],[1,2,3,4]]");
}

TEST(Unknowns, AreCheckedIfGivenAndSearchedForIfNot) {
  const std::string grid = "1234341223414123";
  EXPECT_EQ(run({"check", with_a_free_unknown, grid, "--json"}).json()["unknowns"]["VX"][0], 1);
  EXPECT_EQ(run({"check", with_a_free_unknown, grid + "; VX = 2 1"}).exit, 1);
  EXPECT_THAT(run({"check", with_a_free_unknown + std::string("even: VX1"), grid}).out,
              HasSubstr("no values of the unknowns fit"));
  const std::string listed = run({"count", with_a_free_unknown, "--list"}).out;
  for (const std::string& printed :
       {run({"solve", with_a_free_unknown, "--digits-only"}).out,
        run({"solve", with_a_free_unknown, "--digits-only", "--json"}).out,
        listed.substr(0, listed.find('\n'))})
    EXPECT_EQ(run({"check", with_a_free_unknown, "-"}, {printed}).exit, 0) << printed;
}

}  // namespace
}  // namespace nobodyhome::test
