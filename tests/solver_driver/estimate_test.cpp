#include <gmock/gmock.h>

#include <cmath>

#include "solver_driver/queries/counting/count.hpp"
#include "solver_driver/queries/counting/sampler.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

Samples samples_of(const Puzzle& puzzle, const Formula& formula, int seed, int how_many) {
  Sampler sampler(puzzle, formula, seed, {});
  Samples samples;
  while (how_many-- > 0) sampler.add_to(samples);
  return samples;
}

TEST(Estimate, ComesNearToCountsThatAreKnown) {
  // The grids of Felgenhauer and Jarvis; those with five rising digits in a row; Latin squares.
  for (const auto& [text, known] :
       {std::pair{"size: 9", 6.670903752e21},
        {"size: 9\nthermo: r1c1 r1c2 r1c3 r1c4 r1c5", 6.670903752e21 / 120},
        {"size: 7\nboxes: none", 61479419904000.0}}) {
    const Puzzle puzzle = puzzle_of(std::string("rules: classic\n") + text);
    const Samples samples = samples_of(puzzle, encode_reduced(puzzle), 1, 1000);
    EXPECT_NEAR(std::pow(10, samples.interval().value().middle) / known, 1, 0.15) << text;
  }
}

TEST(Estimate, ItsIntervalHoldsAboutNineteenTimesInTwenty) {
  const Puzzle puzzle = puzzle_with(
      "cage: r1c1 r1c2 r2c1 = 9\narrow: r3c3 -> r4c4 r5c5\nwhispers: r6c1 r6c2 r5c3\n", 6);
  const Formula formula = encode_reduced(puzzle);
  const double exact = std::log10(count(puzzle).solutions);
  int held = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Interval interval = samples_of(puzzle, formula, seed, 150).interval().value();
    held += interval.low <= exact && exact <= interval.high ? 1 : 0;
    EXPECT_LT(interval.high - interval.low, std::log10(2));
  }
  EXPECT_GE(held, 90);
}

TEST(Samples, GiveNoIntervalWhileAFewCarryTheWeight) {
  Samples samples;
  samples.add(Samples::miss);
  EXPECT_FALSE(samples.mean());
  for (int i = 0; i < 999; ++i) samples.add(900);
  EXPECT_NEAR(samples.interval().value().middle, 900 + std::log10(0.999), 1e-9);
  samples.add(903);
  EXPECT_FALSE(samples.interval());
  EXPECT_EQ(samples.hits(), 1000U);
}

TEST(Samples, CountsAreWrittenToThreeFigures) {
  EXPECT_EQ(rounded_count(0), "1");
  EXPECT_EQ(rounded_count(std::log10(27441)), "27400");
  EXPECT_EQ(rounded_count(std::log10(6.6709e21)), "6.67e21");
  EXPECT_EQ(rounded_count(std::log10(9.999e9)), "1.00e10");
  EXPECT_EQ(rounded_count(912.5), "3.16e912");
}

TEST(Estimate, IsExactIfTheCountFinishesFirst) {
  const std::vector<std::string> command{"count",      "size: 4",      "--rules", "classic",
                                         "--estimate", "--time-limit", "600"};
  EXPECT_THAT(run(command).out, testing::EndsWith("exactly 288 solutions\n"));
  std::vector<std::string> as_json = command;
  as_json.emplace_back("--json");
  const nlohmann::json answer = run(as_json).json();
  for (const char* key : {"estimate", "low", "high", "count"}) EXPECT_EQ(answer[key], 288) << key;
  EXPECT_EQ(answer["complete"], true);
}

TEST(Estimate, SaysSoIfTooFewSamplesSucceeded) {
  const Output output = run({"count", "size: 9", "--estimate", "--time-limit", "0", "--json"});
  EXPECT_EQ(output.exit, 0);
  EXPECT_EQ(output.json()["reliable"], false);
  EXPECT_EQ(output.json()["low"], 0);
  EXPECT_EQ(output.json()["high"], nullptr);
  EXPECT_THAT(output.out, testing::HasSubstr("too few samples succeeded"));
  EXPECT_EQ(run({"count", "size: 9", "--estimate", "--list"}).exit, 2);
  EXPECT_EQ(run({"count", "size: 9", "--estimate"}, {.interrupted = true}).exit, 130);
}

TEST(Estimate, IsPartOfTheProgressOfALongCount) {
  std::string progress;
  const Cancellation cancellation{
      .cancelled = [&] { return progress.ends_with("in all"); },
      .on_progress = [&](std::string words) { progress = std::move(words); }};
  EXPECT_FALSE(count(puzzle_with("", 8), {}, cancellation).complete);
  EXPECT_THAT(progress, testing::MatchesRegex("[0-9]+ solutions so far; about .\\...e16 in all"));
}

}  // namespace
}  // namespace nobodyhome::test
