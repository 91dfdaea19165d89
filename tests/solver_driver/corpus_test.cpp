// Puzzles with known answers, most of them other people's, which is why they are not in this
// project.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"
#include "encoder/formats/text/text.hpp"
#include "solver_driver/api/api.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/step_audit.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;

template <class Parameter>
class WithRecords : public testing::TestWithParam<Parameter> {
 protected:
  void load(const std::string& name) {
    const char* elsewhere = std::getenv("NOBODYHOME_CORPUS");
    const std::filesystem::path folder =
        elsewhere != nullptr ? elsewhere : source_path("../shared/corpus");
    if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << "there is no corpus at " << folder;
    records_ = Output{0, contents_of(folder / (name + ".jsonl")), ""}.json_lines();
    ASSERT_FALSE(records_.empty());
  }

  std::vector<json> records_;
};

class Corpus : public WithRecords<std::string> {
 protected:
  void SetUp() override { load(GetParam()); }
};

// A slow file is dealt out to several tests, which can run side by side.
constexpr int shares = 4;

class SharedOutCorpus : public WithRecords<std::tuple<std::string, int>> {
 protected:
  void SetUp() override {
    load(std::get<0>(GetParam()));
    const std::vector<json> all = std::exchange(records_, {});
    for (std::size_t i = std::get<1>(GetParam()); i < all.size(); i += shares)
      records_.push_back(all[i]);
  }
};

json digits_in(const json& solution) {
  json digits = json::array();
  for (const json& row : solution["grid"]) digits.insert(digits.end(), row.begin(), row.end());
  return digits;
}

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
    EXPECT_EQ(digits_in(solutions[0]), record["solution"]);
    EXPECT_EQ(solutions[0].value("clued_digit", 0), record.value("clued_digit", 0));
  }
}

class ExplainedCorpus : public SharedOutCorpus {};
class RatedCorpus : public Corpus {};

TEST_P(ExplainedCorpus, HasStepsThatFollowFromTheirUsesAlone) {
  int checked = 0;
  int passed_over = 0;
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    // This one comes to a search that takes minutes, so it is cut short before that.
    const bool has_no_end = record["id"] == "solver-needs-set";
    constexpr int most_steps = 9;
    int steps = 0;
    api::Host host{.cancelled = [&] { return has_no_end && steps >= most_steps; }};
    host.on_progress = [&](const std::string& /*progress*/) { ++steps; };
    const std::string text = record["puzzle"];
    const json result = api::answer({{"command", "steps"}, {"puzzle", text}}, host)["result"];
    EXPECT_EQ(result["solved"], !has_no_end);
    const Audit audit = audit_steps(puzzle_of(text), result["steps"]);
    EXPECT_EQ(audit.failure, "");
    checked += audit.checked;
    passed_over += audit.passed_over;
  }
  EXPECT_GT(checked, 1500);
  EXPECT_LT(passed_over, checked / 8);
}

class IdeasCorpus : public Corpus {};

TEST_P(IdeasCorpus, HasGoalsThatAreReachedWithNoChain) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    std::vector<std::string> words{"steps", "-", "--json"};
    for (const json& goal : record["shows"]) {
      std::string text = goal["cell"];
      if (goal.contains("unknown")) text = goal["unknown"].get<std::string>() + '[' + text + ']';
      for (const json& value : goal[goal.contains("unknown") ? "values" : "digits"])
        text += (text.find('=') == std::string::npos ? '=' : ',') + value.dump();
      words.insert(words.end(), {"--goal", text});
    }
    const json answer = run(words, {record["puzzle"]}).json();
    EXPECT_EQ(answer["reached"], true);
    for (const json& step : answer["steps"]) EXPECT_NE(step["technique"], "chain");
    EXPECT_EQ(audit_steps(puzzle_of(record["puzzle"]), answer["steps"]).failure, "");
  }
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

class FogCorpus : public Corpus {};

// People have solved each of them. The trial knew only the plain meaning of a lit part.
TEST_P(FogCorpus, IsNeverStuckAndIsFairWhereASimpleTrialWas) {
  for (const json& record : records_) {
    const json status = run({"fog", "-", "--json"}, {record["puzzle"]}).json()["status"];
    EXPECT_TRUE(status == "fair" || (status == "unsure" && record["trial"] != "fair"))
        << record["id"];
  }
}

class SmallIssCorpus : public Corpus {};
class IssCorpus : public SharedOutCorpus {};
class SudokuMakerCorpus : public Corpus {};

TEST_P(SmallIssCorpus, GivesEachCountAsReadAndAsWritten) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Puzzle puzzle = puzzle_of(record["puzzle"]);
    EXPECT_TRUE(puzzle_of(text_of(puzzle)) == puzzle);
    for (const std::string& form : {record["puzzle"].get<std::string>(), write_iss(puzzle)})
      EXPECT_EQ(run({"count", "-", "--json"}, {form}).json()["count"], record["count"]) << form;
  }
}

TEST_P(IssCorpus, GivesTheRecordedAnswers) {
  // These, and those that nobody has an answer to, are cut short. They must only not be wrong.
  const std::set<std::string> out_of_reach{"iss/chaos-construction-x-sums",
                                           "iss/pencilmark-sudoku-3", "iss/rectangle-sums"};
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Puzzle puzzle = puzzle_of(record["puzzle"]);
    EXPECT_TRUE(puzzle_of(text_of(puzzle)) == puzzle);
    const json status = record.value("status", json());
    api::Message request{{"command", "solve"}, {"puzzle", record["puzzle"].get<std::string>()}};
    if (status.is_null() || out_of_reach.contains(record["id"])) request["time_limit"] = 3;
    const json result = api::answer(request)["result"];
    ASSERT_NE(result["status"], "error") << result;
    if (status.is_null() || (request.contains("time_limit") && result["status"] == "unknown"))
      continue;
    ASSERT_EQ(result["status"], status);
    if (status == "unique" && record.value("solution", json()).is_array()) {
      EXPECT_EQ(digits_in(result["solutions"][0]), record["solution"]);
    }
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
    const std::vector<Digit> solution = document_of(link.input).solution();
    EXPECT_EQ(json(solution), record["solution"]);
    EXPECT_EQ(run({"check", "-", fmt::format("{}\n", fmt::join(solution, " "))}, link).exit, 0);
    EXPECT_TRUE(puzzle_of(text_of(puzzle)).clues == puzzle.clues);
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
    const Reading from_json = read_puzzle(write_fpuzzles(reading.document));
    EXPECT_TRUE(from_json.puzzle == reading.puzzle) << record["id"];
    EXPECT_TRUE(say_the_same(from_json.document, reading.document)) << record["id"];
    const Reading from_text = read_puzzle(write_text(reading.document));
    EXPECT_TRUE(from_text.puzzle.clues == reading.puzzle.clues &&
                from_text.puzzle.layout == reading.puzzle.layout)
        << record["id"];
    EXPECT_EQ(in_words(from_text.warnings), in_words(reading.warnings));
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
    std::vector<int> digits = digits_in(answer["solutions"][0]);
    const int from_one = 1 - std::ranges::min(digits);
    for (int& digit : digits) digit += from_one;
    EXPECT_EQ(json(digits), record["solution"]);
  }
}

class SudokuPadCorpus : public Corpus {};

TEST_P(SudokuPadCorpus, KeepsItsSolutionFogAndProseOnTheWayThroughText) {
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const Document read = document_of(record["puzzle"]);
    const std::string text = write_text(read);
    EXPECT_EQ(write_text(document_of(write_sudokupad(document_of(text)))), text);
    const Document picture =
        document_of(write_sudokupad(document_of(text), {.has_own_part = false}));
    EXPECT_EQ(picture.layout.with_holes(picture.solution(), blank),
              read.layout.with_holes(read.solution(), blank));
    EXPECT_EQ(picture.ruleset(), read.ruleset());
    EXPECT_EQ(picture.fog(), read.fog());
    EXPECT_EQ(picture.fog_lifts(), read.fog_lifts());
    EXPECT_EQ(picture.all<Reveal>().size(), read.all<Reveal>().size());
  }
}

TEST_P(SudokuPadCorpus, HasAThirdGuessedAndNoneWrongly) {
  int unique = 0;
  for (const json& record : records_) {
    SCOPED_TRACE(record["id"].dump());
    const json answer =
        run({"solve", "-", "--guess-rules", "--json", "--jobs", "1"}, {record["puzzle"]}).json();
    EXPECT_THAT(answer["status"], testing::AnyOf("unique", "multiple"));
    if (answer["status"] != "unique") continue;
    std::vector<Digit> digits;
    for (const json& digit : digits_in(answer["solutions"][0])) {
      if (!digit.is_null()) digits.push_back(digit);
    }
    EXPECT_TRUE(document_of(record["puzzle"]).agrees_with(digits));
    ++unique;
  }
  EXPECT_GE(unique, 100);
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
INSTANTIATE_TEST_SUITE_P(Files, ExplainedCorpus,
                         testing::Combine(testing::Values("published"), testing::Range(0, shares)));
INSTANTIATE_TEST_SUITE_P(Files, RatedCorpus, testing::Values("human-rated"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, IdeasCorpus, testing::Values("ideas"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, FogCorpus, testing::Values("fog"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, SmallIssCorpus, testing::Values("iss-small"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, IssCorpus,
                         testing::Combine(testing::Values("iss"), testing::Range(0, shares)));
INSTANTIATE_TEST_SUITE_P(Files, SudokuMakerCorpus, testing::Values("sudokumaker"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, SudokuPadCorpus, testing::Values("sudokupad"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, SavedCorpus, testing::Values("saved-files"), test_name);
INSTANTIATE_TEST_SUITE_P(Files, PartialCorpus, testing::Values("published-partial"), test_name);

}  // namespace
}  // namespace nobodyhome::test
