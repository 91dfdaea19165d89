// What a script relies on: its files, JSON even for errors, and totals that are whole.

#include <gmock/gmock.h>

#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* small_puzzle = "rules: classic\n1234\n3412\n2341\n41..\n";

TEST(Output, NeverReplacesTheInputWithSomethingElse) {
  Scratch scratch;
  const std::string path = scratch.write("puzzle.txt", small_puzzle);
  std::filesystem::create_symlink(path, scratch.path("alias.txt"));
  for (const std::string& same : {scratch.path("./puzzle.txt"), scratch.path("alias.txt")}) {
    for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
             {"encode"},
             {"render"},
             {"generate"},
             {"convert", "--to", "text", "--ignore", "given"},
             {"convert", "--to", "text", "--rules", "anti-king"}}) {
      arguments.insert(arguments.end(), {path, "-o", same});
      EXPECT_THAT(run(arguments).err, HasSubstr("is the puzzle itself")) << arguments[0];
      EXPECT_EQ(contents_of(path), small_puzzle);
    }
  }
  EXPECT_EQ(run({"convert", path, "--to", "json", "-o", path}).exit, 0);
  EXPECT_TRUE(puzzle_of(contents_of(path)) == puzzle_of(small_puzzle));

  const std::string fuller = scratch.write("more.json", fpuzzles_with(R"("successMessage":"Yes")"));
  EXPECT_EQ(run({"convert", fuller, "--to", "text", "-o", fuller}).exit, 2);
  const std::string noted = scratch.write("noted.txt", std::string("# my notes\n") + small_puzzle);
  EXPECT_EQ(run({"convert", noted, "--to", "text", "-o", noted}).exit, 2);
  ASSERT_EQ(run({"prove", small_puzzle, "-o", scratch.path("c")}).exit, 0);
  EXPECT_EQ(run({"prove", scratch.path("c/puzzle.txt"), "-o", scratch.path("c")}).exit, 0);
  EXPECT_THAT(run({"prove", scratch.path("c/solution.txt"), "-o", scratch.path("c")}).err,
              HasSubstr("is the puzzle itself"));
}

TEST(Output, IsRefusedUnderAMisleadingName) {
  const Scratch scratch;
  EXPECT_THAT(run({"render", small_puzzle, "-o", scratch.path("a.PNG")}).err,
              HasSubstr("rsvg-convert"));
  EXPECT_EQ(run({"encode", small_puzzle, "-o", scratch.path("a.cnf.gz")}).exit, 2);
  EXPECT_THAT(run({"encode", small_puzzle, "-o", "--json"}).err, HasSubstr("needs a value"));
  EXPECT_THAT(scratch.names(), ElementsAre());
  EXPECT_FALSE(std::filesystem::exists("--json"));
}

TEST(Json, IsPrintedForBadInputToo) {
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{"solve", "no-such-file", "--json"},
                                             {"count", "--json", "--limit", "x"},
                                             {"slove", "--json"},
                                             {"verify", "/", "--json"}}) {
    const Output output = run(arguments);
    EXPECT_EQ(output.exit, 2);
    EXPECT_EQ(output.json()["status"], "error");
    EXPECT_THAT(output.err, HasSubstr(output.json()["error"].get<std::string>()));
  }
}

TEST(Json, GivesEachRecordsIdBack) {
  const std::string lines = R"({"id":"a","puzzle":"................"})"
                            "\n"
                            R"({"puzzle":"bad","id":[7]})"
                            "\n" +
                            fpuzzles_with(R"("id":3)") + "\n................";
  std::vector<json> ids;
  for (const json& answer : run({"solve", "--batch", "-", "--json"}, {lines}).json_lines())
    ids.push_back(answer.value("id", json()));
  EXPECT_THAT(ids, ElementsAre(json("a"), json{7}, json(3), json()));
}

TEST(Batch, OfATableGoesByTheNamesOfItsColumns) {
  const Output batch =
      run({"solve", "--batch", "-", "--json", "--rules", "classic"},
          {"solution,\"note, if any\",id,sudoku,rating (1-5)\n1234341223414123,\"a, "
           "b\",7,12343412234141..,1\n1234341223414123,,8,,1\n"});
  std::vector<std::string> answers;
  for (const json& answer : batch.json_lines())
    answers.push_back(answer["id"].get<std::string>() + ' ' + answer["status"].get<std::string>());
  EXPECT_THAT(answers, ElementsAre("7 unique", "8 error"));
  EXPECT_THAT(batch.err, HasSubstr("not read: \"note, if any, rating (1-5)\""));
}

TEST(Merge, TakesEachPartOnceAndNothingElse) {
  const std::string puzzle = "rules: classic\nsize: 4\n";
  const auto part = [](const std::string& text, int index, int parts,
                       const std::string& limit = "999") {
    return run({"count", text, "--json", "--limit", limit, "--part",
                std::to_string(index) + '/' + std::to_string(parts)})
        .out;
  };
  const auto merged = [&](const std::string& answers) {
    return run({"merge", puzzle, "-", "--json"}, {answers}).json();
  };
  EXPECT_EQ(merged(part(puzzle, 1, 1))["count"], 288);
  std::string most;
  for (int index = 2; index <= 12; ++index) most += part(puzzle, index, 12);
  EXPECT_EQ(merged(most + part(puzzle, 1, 12))["count"], 288);
  for (const auto& [answers, cause] : std::vector<std::pair<std::string, std::string>>{
           {most, "part 1/12 is missing"},
           {most + part(puzzle, 2, 12), "there twice"},
           {most + part(puzzle, 1, 11), "another split"},
           {most + part(puzzle + "odd: r1c1", 1, 12), "another puzzle"},
           {most + part(puzzle, 1, 12, "1"), "incomplete"},
           {most + "{\"count\": 1", "bad JSON"},
           {"", "no part"}}) {
    EXPECT_THAT(merged(answers).value("error", ""), HasSubstr(cause));
  }
}

TEST(Convert, EmbedsTheSolutionOnlyIfThereIsJustOne) {
  const json payload =
      json::parse(run({"convert", small_puzzle, "--to", "json", "--with-solution"}).out);
  EXPECT_EQ(payload["solution"], (json{1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3}));
  const Output refused =
      run({"convert", "rules: classic\nsize: 4", "--to", "sudokupad", "--with-solution"});
  EXPECT_EQ(std::pair(refused.exit, refused.out), std::pair(1, std::string()));
}

}  // namespace
}  // namespace nobodyhome::test
