// Errors and warnings as data.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "solver_driver/api/api.hpp"
#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using testing::HasSubstr;
using testing::Not;

api::Message answer_to_solve(const std::string& text) {
  return api::answer({{"command", "solve"}, {"puzzle", text}});
}

TEST(Diagnostics, AnErrorHasItsCodeLineAndColumn) {
  for (const auto& [line, code, column, length] :
       std::vector<std::tuple<std::string, std::string, int, int>>{
           {"thermo: r1c1 r9c9", "bad-cell", 14, 4},
           {"  termo: r1c1 r1c2", "unknown-key", 3, 5},
           {"rules: anti-king, anti-nite", "unknown-rule", 19, 9},
           {"require: 2 \u00D7 summ(row(1)) == 3", "bad-statement", 14, 4},
           {"draw: blob r1c1", "bad-drawing", 7, 4}}) {
    const std::string text = "rules: classic\r\nsize: 4\r\n" + line + "\r\n";
    const nlohmann::json error = run({"solve", "-", "--json"}, {text}).json();
    EXPECT_EQ(error["code"], code) << error;
    EXPECT_EQ(error["line"], 3) << error;
    EXPECT_EQ(error["column"], column) << error;
    EXPECT_EQ(answer_to_solve(text)["diagnostics"].back()["length"], length) << error;
  }
}

TEST(Diagnostics, AnErrorWithNoPlaceHasNoLine) {
  const nlohmann::json error = run({"solve", "no-such-file.txt", "--json"}).json();
  EXPECT_EQ(error["code"], "file-error");
  EXPECT_FALSE(error.contains("line"));
}

TEST(Diagnostics, HaveTheFactsThatAdviceNeeds) {
  const api::Message error =
      answer_to_solve("rules: classic\nsize: 4\ntermo: r1c1 r1c2")["diagnostics"][0];
  EXPECT_EQ(error["severity"], "error");
  EXPECT_EQ(error["facts"]["key"], "termo");
  EXPECT_EQ(error["facts"]["nearest"], "thermo");
}

TEST(Diagnostics, OnlyTheCommandLineSpeaksOfItsFlags) {
  for (const std::string& text : {empty_grid(4), fpuzzles_with(R"("ghosts":[{"cell":"R1C1"}])"),
                                  std::string(81, '.') + '\n' + std::string(81, '.')}) {
    const api::Message answer = answer_to_solve(text);
    ASSERT_FALSE(answer["diagnostics"].empty());
    EXPECT_THAT(answer.dump(), Not(HasSubstr("--")));
    EXPECT_THAT(run({"solve", "-"}, {text}).err, HasSubstr("--"));
  }
}

TEST(Diagnostics, TheDocsListEveryCode) {
  const std::string docs = contents_of(source_path("docs/api.md"));
  const std::vector<std::pair<Code, std::string>> codes{
#define CODE(name, meaning) {Code::name, meaning},
#include "encoder/base/codes.inc"
#undef CODE
  };
  for (const auto& [code, meaning] : codes)
    EXPECT_TRUE(docs.find(fmt::format("| `{}` | {} |\n", name_of(code), meaning)) !=
                std::string::npos)
        << name_of(code);
}

}  // namespace
}  // namespace nobodyhome::test
