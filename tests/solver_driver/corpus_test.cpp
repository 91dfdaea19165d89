// Puzzles with known answers, most of them other people's, which is why they are not in this
// project.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/api.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/step_audit.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;

class Corpus : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const char* elsewhere = std::getenv("NOBODYHOME_CORPUS");
    const std::filesystem::path folder =
        elsewhere != nullptr ? elsewhere : source_path("../shared/corpus");
    if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << "there is no corpus at " << folder;
    records_ = Output{0, contents_of(folder / (GetParam() + ".jsonl")), ""}.json_lines();
    ASSERT_FALSE(records_.empty());
  }

  std::vector<json> records_;
};

class AnsweredCorpus : public Corpus {};
class PublishedCorpus : public Corpus {};
class PartialCorpus : public Corpus {};

TEST_P(AnsweredCorpus, GivesTheRecordedAnswers) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Setting puzzle{record["puzzle"]};
    if (!record.contains("solution")) {
      EXPECT_EQ(run({"count", "-", "--json"}, puzzle).json()["count"], record["count"]);
    }
    const Output solved = run({"solve", "-", "--json"}, puzzle);
    ASSERT_EQ(solved.exit, record["count"] == 1 ? 0 : 1) << solved.err;
    const json solutions = solved.json()["solutions"];
    ASSERT_EQ(solutions.size(), std::min(record["count"].get<std::size_t>(), std::size_t{2}));
    if (!record.contains("solution")) continue;
    json digits = json::array();
    for (const json& row : solutions[0]["grid"])
      digits.insert(digits.end(), row.begin(), row.end());
    EXPECT_EQ(digits, record["solution"]);
    EXPECT_EQ(solutions[0].value("clued_digit", 0), record.value("clued_digit", 0));
  }
}

class ExplainedCorpus : public Corpus {};
class RatedCorpus : public Corpus {};

// Only the first steps, since some puzzles take minutes.
TEST_P(ExplainedCorpus, HasStepsThatFollowFromTheirUsesAlone) {
  constexpr int most_steps = 60;
  int checked = 0;
  for (std::size_t i = 1; i < records_.size(); i += 6) {
    SCOPED_TRACE(records_[i]["id"].dump());
    int steps = 0;
    api::Host host{.cancelled = [&] { return steps == most_steps; }};
    host.on_step = [&](const api::Message& /*step*/) { ++steps; };
    const std::string text = records_[i]["puzzle"];
    const Audit audit =
        audit_steps(puzzle_of(text),
                    api::answer({{"command", "steps"}, {"puzzle", text}}, host)["result"]["steps"]);
    EXPECT_EQ(audit.failure, "");
    checked += audit.checked;
  }
  EXPECT_GT(checked, 600);
}

std::vector<double> ranks_of(const std::vector<double>& values) {
  std::vector<double> ranks;
  for (const double value : values) {
    const auto below = std::ranges::count_if(values, [&](double other) { return other < value; });
    ranks.push_back(
        static_cast<double>(2 * below + std::ranges::count(values, value) - std::ssize(values)));
  }
  return ranks;
}

// Spearman's correlation. The share of blanks over the number of singles alone gives 0.70.
TEST_P(RatedCorpus, IsRatedInMuchTheOrderOfPeoplesTimes) {
  std::vector<double> ratings;
  std::vector<double> times;
  for (const json& record : records_) {
    ratings.push_back(
        run({"rate", record["puzzle"], "--rules", "classic", "--json"}).json()["rating"]);
    times.push_back(record["human_time"]);
  }
  const std::vector<double> a = ranks_of(ratings);
  const std::vector<double> b = ranks_of(times);
  const auto dot = [](const std::vector<double>& x, const std::vector<double>& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  EXPECT_GT(dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)), 0.74);
}

class SmallIssCorpus : public Corpus {};
class IssCorpus : public Corpus {};
class SudokuMakerCorpus : public Corpus {};

TEST_P(SmallIssCorpus, GivesEachCountAsReadAndAsWritten) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Puzzle puzzle = puzzle_of(record["puzzle"]);
    EXPECT_TRUE(puzzle_of(write_text(puzzle)) == puzzle);
    for (const std::string& form : {record["puzzle"].get<std::string>(), write_iss(puzzle)})
      EXPECT_EQ(run({"count", "-", "--json"}, {form}).json()["count"], record["count"]) << form;
  }
}

// tests/benchmarks/iss-corpus.sh solves them all.
TEST_P(IssCorpus, GivesTheRecordedAnswersWhereIssIsQuick) {
  constexpr double quick_ms = 10;
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Puzzle puzzle = puzzle_of(record["puzzle"]);
    EXPECT_TRUE(puzzle_of(write_text(puzzle)) == puzzle);
    if (!record.value("iss_ms", json()).is_number() || record["iss_ms"] > quick_ms ||
        !puzzle.layout.extra_cells().empty())
      continue;
    EXPECT_EQ(run({"solve", "-", "--json"}, {record["puzzle"]}).json()["status"], record["status"]);
  }
}

TEST_P(SudokuMakerCorpus, GivesWhatIsExpected) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Setting link{record["puzzle"]};
    if (record["expect"] == "custom-code") {
      EXPECT_THAT(run({"solve", "-"}, link).err, testing::HasSubstr("--ignore custom-"));
      continue;
    }
    const Puzzle puzzle = puzzle_of(link.input);
    EXPECT_EQ(json(puzzle.embedded_solution), record["solution"]);
    EXPECT_EQ(
        run({"check", "-", fmt::format("{}\n", fmt::join(puzzle.embedded_solution, " "))}, link)
            .exit,
        0);
    EXPECT_TRUE(puzzle_of(write_text(puzzle)).clues == puzzle.clues);
    EXPECT_TRUE(record["expect"] != "unique" || run({"solve", "-"}, link).exit == 0);
  }
}

TEST_P(PublishedCorpus, GetsCertificatesThatVerify) {
  const Scratch scratch;
  for (const json& record : records_) {
    ASSERT_EQ(run({"prove", "-", "-o", scratch.path("c")}, {record["puzzle"]}).exit, 0)
        << record["id"];
    EXPECT_EQ(run({"verify", scratch.path("c")}).exit, 0) << record["id"];
  }
}

TEST_P(PublishedCorpus, KeepsEveryRuleThroughConversion) {
  for (const json& record : records_) {
    const Reading reading = read_puzzle(record["puzzle"].get<std::string>());
    EXPECT_TRUE(puzzle_of(write_fpuzzles(reading.puzzle)) == reading.puzzle) << record["id"];
    const Reading from_text = read_puzzle(write_text(reading.puzzle));
    EXPECT_TRUE(from_text.puzzle.clues == reading.puzzle.clues &&
                from_text.puzzle.layout == reading.puzzle.layout)
        << record["id"];
    EXPECT_EQ(from_text.warnings, reading.warnings);
  }
}

TEST_P(PartialCorpus, GetsAWarningOrANamedRefusal) {
  for (const json& record : records_) {
    const Output solved = run({"solve", "-"}, {record["puzzle"]});
    EXPECT_THAT(solved.err,
                testing::HasSubstr(solved.exit == 2 ? "--ignore" : "covers only the listed rules"))
        << record["id"];
  }
}

class SavedCorpus : public Corpus {};

TEST_P(SavedCorpus, ReadsAsItsProgramMeantIt) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    std::vector<std::string> arguments = record["args"];
    arguments.insert(arguments.begin(),
                     {record.contains("count") ? "count" : "solve", "-", "--json"});
    if (record.contains("batch")) arguments.emplace_back("--batch");
    const Output output = run(arguments, {record["puzzle"]});
    if (output.exit == 2 && record.contains("or_refusal")) {
      EXPECT_THAT(output.err, testing::HasSubstr("digits:"));
      continue;
    }
    ASSERT_EQ(output.exit, 0) << output.err;
    const json answer = output.json();
    EXPECT_TRUE(!record.contains("warns") || !answer["warnings"].empty());
    EXPECT_FALSE(record.contains("no_title") && answer.contains("title"));
    EXPECT_EQ(answer.value("count", 1), record.value("count", 1));
    if (!record.contains("solution")) continue;
    std::vector<int> digits;
    for (const json& row : answer["solutions"][0]["grid"])
      digits.insert(digits.end(), row.begin(), row.end());
    const int from_one = 1 - std::ranges::min(digits);
    for (int& digit : digits) digit += from_one;
    EXPECT_EQ(json(digits), record["solution"]);
  }
}

std::string test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Files, AnsweredCorpus,
                         testing::Values("nobody-home", "nobody-home-edges", "numbered-rooms",
                                         "published", "published-hard", "variant-edges"),
                         test_name);
INSTANTIATE_TEST_SUITE_P(Files, PublishedCorpus, testing::Values("published", "published-hard"),
                         test_name);
INSTANTIATE_TEST_SUITE_P(Files, ExplainedCorpus, testing::Values("published"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, RatedCorpus, testing::Values("human-rated"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, SmallIssCorpus, testing::Values("iss-small"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, IssCorpus, testing::Values("iss"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, SudokuMakerCorpus, testing::Values("sudokumaker"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, SavedCorpus, testing::Values("saved-files"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, PartialCorpus, testing::Values("published-partial"), test_name);

}  // namespace
}  // namespace nobodyhome::test
