#include <gmock/gmock.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/formula/formula.hpp"
#include "solver_driver/queries/solve.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::array certificate_files{"puzzle.txt", "solution.txt", "formula.cnf", "proof.drat",
                                       "manifest.json"};

class Certificate : public testing::Test {
 protected:
  std::string prove(const std::string& puzzle, const std::string& folder) {
    const Output proved = run({"prove", puzzle, "-o", scratch_.path(folder)});
    EXPECT_EQ(proved.exit, 0) << proved.err;
    return scratch_.path(folder);
  }

  void edit_manifest(const std::string& folder, const nlohmann::json& changes) {
    nlohmann::json manifest =
        nlohmann::json::parse(contents_of(scratch_.path(folder + "/manifest.json")));
    manifest.update(changes);
    scratch_.write(folder + "/manifest.json", manifest.dump());
  }

  Scratch scratch_;
  const std::string nine_ = source_path("instances/nobody-home-9x9.txt");
  const std::string thirteen_ = source_path("instances/nobody-home-9x9-13-givens.txt");
};

TEST_F(Certificate, OfUniquenessAndOfNoSolutionVerify) {
  for (const auto& [puzzle, status] : std::vector<std::pair<std::string, std::string>>{
           {nine_, "unique"},
           {empty_grid(4), "none"},
           {"11..............", "none"},
           {source_path("tests/fixtures/every-rule.txt"), "none"}}) {
    const Output verified = run({"verify", prove(puzzle, "c"), "--json"});
    EXPECT_EQ(verified.exit, 0) << verified.out;
    EXPECT_EQ(verified.json()["verified"], true);
    EXPECT_EQ(verified.json()["status"], status);
  }
}

TEST_F(Certificate, IsRefusedForSeveralSolutions) {
  EXPECT_EQ(run({"prove", empty_grid(6), "-o", scratch_.path("a/b")}).exit, 1);
  EXPECT_THAT(scratch_.names(), IsEmpty());
}

TEST_F(Certificate, FailsWithAnyOneFileSwapped) {
  const std::string other = prove(nine_, "other");
  const std::string folder = prove(thirteen_, "c");
  for (const std::string name : certificate_files) {
    const std::string own = contents_of(scratch_.path("c/" + name));
    for (const std::string& swapped : {contents_of(scratch_.path("other/" + name)),
                                       own.substr(0, own.size() / 2), std::string()}) {
      scratch_.write("c/" + name, swapped);
      const Output verified = run({"verify", folder, "--json"});
      EXPECT_EQ(verified.exit, 1) << name;
      EXPECT_EQ(verified.json()["verified"], false);
    }
    std::filesystem::remove(scratch_.path("c/" + name));
    EXPECT_EQ(run({"verify", folder}).exit, 2) << name;
    scratch_.write("c/" + name, own);
  }
  EXPECT_EQ(run({"verify", folder}).exit, 0);
}

TEST_F(Certificate, CannotBePassedOffAsOneForAPuzzleWithFewerGivens) {
  const std::string folder = prove(nine_, "c");
  Puzzle fewer = puzzle_of(contents_of(nine_));
  fewer.clues.erase(fewer.clues.begin());
  ASSERT_EQ(solve(fewer).status, Status::multiple);
  scratch_.write("c/puzzle.txt", text_of(fewer));
  EXPECT_THAT(run({"verify", folder}).out, HasSubstr("not the encoding"));
  edit_manifest("c", {{"encoding_version", encoding_version - 1}});
  const Output verified = run({"verify", folder});
  EXPECT_EQ(verified.exit, 1);
  EXPECT_THAT(verified.out, HasSubstr("has a solution that the certificate denies"));
}

TEST_F(Certificate, OfAnOlderEncodingIsCheckedAndProvedAfresh) {
  const std::string folder = prove(nine_, "c");
  edit_manifest("c",
                {{"encoding_version", encoding_version - 1}, {"variables", 2}, {"clauses", 4}});
  scratch_.write("c/formula.cnf", "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n");
  scratch_.write("c/proof.drat", "1 0\n0\n");
  const Output verified = run({"verify", folder, "--json"});
  EXPECT_EQ(verified.exit, 0);
  EXPECT_EQ(verified.json()["proved_afresh"], true);
  EXPECT_THAT(verified.err, HasSubstr("older encoding"));
  scratch_.write("c/proof.drat", "0\n");
  EXPECT_EQ(run({"verify", folder}).exit, 1);
}

TEST_F(Certificate, SaysWhichPassesAHardProofRestsOn) {
  EXPECT_FALSE(run({"verify", prove(nine_, "easy"), "--json"}).json().contains("passes"));
  // The second sum has one cell more, which would have to be a 10.
  const std::string cells = "r1c1-r9c9 r1c9-r4c6 r6c4-r9c1 r1c4 r2c5 r4c1 r5c2 r6c9 r8c5 r9c6";
  const std::string folder = prove(
      "rules: classic\nsize: 9\ntotal: " + cells + " = 120\ntotal: r3c1 " + cells + " = 130\n",
      "c");
  const auto manifest = nlohmann::json::parse(contents_of(scratch_.path("c/manifest.json")));
  EXPECT_EQ(manifest["format_version"], 3);
  EXPECT_THAT(manifest["passes"], Contains("sum-combinations"));
  EXPECT_EQ(run({"verify", folder, "--json"}).json()["passes"], manifest["passes"]);
  const Output verified = run({"verify", folder});
  EXPECT_EQ(verified.exit, 0);
  EXPECT_THAT(verified.out, testing::ContainsRegex("on trust .*sum-combinations"));
  run({"prove", scratch_.path("c/puzzle.txt"), "-o", scratch_.path("plain"), "--without",
       "sum-groups"});
  EXPECT_THAT(run({"verify", scratch_.path("plain"), "--json"}).json()["passes"],
              ElementsAre("sum-combinations"));
  for (const char* passes : {"[]", R"(["sum-combinations", "lazy-pieces"])", "[7]"}) {
    edit_manifest("c", {{"passes", nlohmann::json::parse(passes)}});
    EXPECT_EQ(run({"verify", folder}).exit, 1) << passes;
  }
}

TEST_F(Certificate, OfANewerFormatIsRefused) {
  const std::string folder = prove(nine_, "c");
  edit_manifest("c", {{"format_version", 4}});
  EXPECT_EQ(run({"verify", folder}).exit, 2);
}

// These files are what users stored with a release. They must never be made again.
TEST_F(Certificate, OfEveryReleaseStillVerifies) {
  for (const char* folder :
       {"tests/fixtures/release-1/certificates/format-1",
        "tests/fixtures/release-1/certificates/twelve-givens", "instances/record-certificate"}) {
    const Output verified = run({"verify", source_path(folder), "--json"});
    EXPECT_EQ(verified.exit, 0) << verified.out << verified.err;
    EXPECT_EQ(verified.json()["status"], "unique");
  }
}

TEST_F(Certificate, OfTheRecordIsForThatPuzzle) {
  const Puzzle record = puzzle_of(contents_of(source_path("instances/nobody-home-9x9-record.txt")));
  EXPECT_TRUE(puzzle_of(contents_of(source_path("instances/record-certificate/puzzle.txt"))) ==
              record);
  EXPECT_EQ(std::ranges::count_if(record.clues,
                                  [](const Clue& clue) { return clue.rule->name == "given"; }),
            11);
}

TEST_F(Certificate, KeepsTheCaveatsOfItsPuzzle) {
  const std::string folder =
      prove(fpuzzles_with(R"("circle":[{"cells":["R1C1"]}],"antiking":true)"), "c");
  EXPECT_THAT(run({"verify", folder, "--json"}).json()["warnings"].get<std::vector<std::string>>(),
              Contains(HasSubstr("drawings")));
}

TEST_F(Certificate, NeverReplacesTheUsersOwnFiles) {
  const std::string text = "# my notes\n" + contents_of(nine_);
  EXPECT_EQ(run({"prove", scratch_.write("puzzle.txt", text), "-o", scratch_.path("")}).exit, 2);
  EXPECT_THAT(scratch_.names(), ElementsAre("puzzle.txt"));
  EXPECT_EQ(contents_of(scratch_.path("puzzle.txt")), text);
}

}  // namespace
}  // namespace nobodyhome::test
