// What a release printed and stored, which every later one must honour. Never make these again.

#include <gmock/gmock.h>

#include "tests/support/program.hpp"
#include "tests/support/puzzles.hpp"

namespace nobodyhome::test {
namespace {

using nlohmann::json;

// Whether the value under a key is free to change, as long as its type stays.
bool may_change(const std::string& key, const json& record) {
  const json& old = record["answers"].back();
  const std::string command = record["arguments"][0];
  if (key == "variables" || key == "clauses" || key == "proved_afresh" || key == "error")
    return true;
  if (key == "warnings") return command == "verify" || !old["warnings"].empty();
  if (command == "generate") return key == "puzzle" || key == "givens" || key == "solutions";
  return key == "solutions" && old.value("status", "") == "multiple";
}

// A caveat is a warning, whose words may change too. A rule of the library may gain words for
// steps.
json without_free_words(const json& value) {
  if (!value.is_string()) return value;
  std::istringstream lines(value.get<std::string>());
  std::string text;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("    value-words:"))
      text += (line.starts_with("caveat:") ? "caveat" : line) + '\n';
  }
  return text;
}

// An object may have gained keys, at any depth.
bool keeps(const json& now, const json& old) {
  if (now.is_array() && old.is_array())
    return std::equal(now.begin(), now.end(), old.begin(), old.end(), keeps);
  if (!now.is_object() || !old.is_object())
    return without_free_words(now) == without_free_words(old);
  const auto items = old.get<json::object_t>();
  return std::ranges::all_of(items, [&](const auto& item) {
    return now.contains(item.first) && keeps(now[item.first], item.second);
  });
}

class Release : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Each, Release, testing::Values(1, 2), testing::PrintToStringParamName());

TEST_P(Release, KeepsTheJsonAndExitStatusOfEveryCommand) {
  const std::filesystem::path folder =
      source_path("tests/fixtures/release-" + std::to_string(GetParam()));
  for (const json& record : Output{0, contents_of(folder / "answers.jsonl"), ""}.json_lines()) {
    SCOPED_TRACE(record["arguments"].dump());
    std::vector<std::string> arguments = record["arguments"];
    for (std::string& argument : arguments) {
      if (std::filesystem::exists(folder / argument)) argument = folder / argument;
    }
    arguments.emplace_back("--json");
    const Output now = run(arguments);
    EXPECT_EQ(now.exit, record["exit"]) << now.err;

    const std::vector<json> answers = now.json_lines();
    ASSERT_GE(answers.size(), record["answers"].size());
    for (std::size_t line = 0; line < record["answers"].size(); ++line) {
      for (const auto& [key, old] : record["answers"][line].items()) {
        ASSERT_TRUE(answers[line].contains(key)) << key;
        EXPECT_STREQ(answers[line][key].type_name(), old.type_name()) << key;
        EXPECT_TRUE(may_change(key, record) || keeps(answers[line][key], old))
            << key << " was " << old << " and is " << answers[line][key];
      }
    }
  }
}

}  // namespace
}  // namespace nobodyhome::test
