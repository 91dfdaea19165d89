// Work must stop in any phase. tests/benchmarks/stopping.sh measures how soon.

#include <gmock/gmock.h>

#include "encoder/formats/iss/iss.hpp"
#include "solver_driver/api/api.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using api::Message;

Cancellation stopping_at(int look) {
  return {.cancelled = [left = std::make_shared<int>(look)] { return --*left <= 0; }};
}

TEST(Stopping, ReachesIntoEncoding) {
  for (const char* line :
       {"regex: r1c1-r1c9 r2c1-r2c9 r3c1-r3c9 r4c1-r4c9 r5c1-r5c9 = .*1.{20}",
        "require: all(a * b + c != 40 for a in cells for b in rows[1] for c in cells)"}) {
    const Puzzle puzzle = puzzle_with(line, 9);
    EXPECT_THROW(encode_reduced(puzzle, {}, Passes::all(), stopping_at(5)), Stopped) << line;
    EXPECT_THROW(encode_switchable(puzzle, Passes::all(), stopping_at(5)), Stopped) << line;
  }
}

TEST(Stopping, ReachesIntoWritingForIss) {
  const Puzzle puzzle = puzzle_with("require: prod(cells[1..13]) > r4c4", 4);
  EXPECT_THROW(write_iss(puzzle, stopping_at(5)), Stopped);
}

Message untimed(Message answer) {
  if (answer["result"].is_object()) answer["result"].erase("ms");
  return answer;
}

class StoppedCommand : public testing::TestWithParam<const char*> {};

// Whenever the stop comes, the answer is either the whole one or says that it was interrupted.
TEST_P(StoppedCommand, NeverPassesForFinished) {
  constexpr int interrupted = 130;
  int stopped = 0;
  for (const char* puzzle :
       {"rules: classic\nsize: 6\nrequire: all(a * b != 30 for a, b in dominoes)\n"
        "regex: r1c1-r1c6 r2c1-r2c6 = .*1.{7}\n123456\n456123\n2.45.1\n......\n......\n......\n",
        "rules: classic\nsum: r1c1 r2c2 = 5\n1234\n3412\n21..\n..21\n",
        "rules: classic\nsize: 4\nrequire: prod(rows[1]) + r2c1 > 28\n"}) {
    Message request = Message::parse(GetParam());
    request[request["command"] == "generate" ? "template" : "puzzle"] = puzzle;
    int looks = 0;
    const Message whole = untimed(api::answer(request, {.cancelled = [&] { return ++looks < 0; }}));
    ASSERT_NE(whole["exit"], 70) << whole;
    for (int look = 1; look <= looks; look += 1 + look / 3) {
      const Message answer =
          untimed(api::answer(request, {.cancelled = stopping_at(look).cancelled}));
      if (answer["exit"] == interrupted)
        ++stopped;
      else
        EXPECT_EQ(answer, whole) << puzzle << look;
    }
  }
  EXPECT_GT(stopped, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, StoppedCommand,
                         testing::Values(R"({"command":"solve"})", R"({"command":"count"})",
                                         R"({"command":"candidates"})",
                                         R"({"command":"candidates","counts":3})",
                                         R"({"command":"why"})", R"({"command":"why","fix":true})",
                                         R"({"command":"redundant"})", R"({"command":"suggest"})",
                                         R"({"command":"steps"})", R"({"command":"hint"})",
                                         R"({"command":"rate"})", R"({"command":"prove"})",
                                         R"({"command":"encode"})",
                                         R"({"command":"convert","to":"iss"})",
                                         R"({"command":"render","solution":true})",
                                         R"({"command":"generate","seed":1})"));

}  // namespace
}  // namespace nobodyhome::test
