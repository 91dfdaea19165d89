#include "solver_driver/report/rules.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/rule_lists.hpp"
#include "encoder/language/library.hpp"
#include "solver_driver/api/commands.hpp"

namespace nobodyhome::api {
namespace {

using report::RuleEntry;

RuleEntry entry_of(const Rule& rule) {
  const bool is_a_rule = rule.shape == Shape::whole_grid;
  return {std::string(rule.name), is_a_rule, std::string(rule.words.meaning),
          is_a_rule ? fmt::format("rules: {}", rule.name)
                    : fmt::format("{}: {}", rule.name, rule.spelling.example)};
}

std::string usage_of(const Statement& kind) {
  using Sort = language::Parameter::Sort;
  std::string text = kind.name + ':';
  for (const language::Parameter& parameter : kind.parameters) {
    if (parameter.sort == Sort::origin) text += " CELL ->";
    if (parameter.sort == Sort::cells) {
      constexpr std::array places{" CELLS", " CELLS", " EDGES", " CORNERS", " POINTS"};
      text += kind.styling.shape == "outside" ? " PLACE"
                                              : places.at(static_cast<std::size_t>(kind.footing));
    }
    if (parameter.sort >= Sort::number && text.find('=') == npos) text += " =";
    if (parameter.sort >= Sort::number)
      text += fmt::format(" {}{}", parameter.takes_directions ? "DIRECTION" : "NUMBER",
                          parameter.sort == Sort::number ? "" : "S");
  }
  return text;
}

RuleEntry entry_of(const Statement& statement) {
  RuleEntry entry = entry_of(statement.rule);
  if (statement.role == StatementRole::kind) entry.usage = usage_of(statement);
  if (statement.within != nullptr) entry.needs = statement.within->name;
  entry.definition =
      language::definition_of(statement.within != nullptr ? *statement.within : statement);
  return entry;
}

std::vector<RuleEntry> all_entries() {
  std::vector<RuleEntry> entries;
  for (const Rule* rule : catalog()) entries.push_back(entry_of(*rule));
  for (const auto& [name, meaning] : rule_bundles())
    entries.push_back(
        {std::string(name), true, std::string(meaning), fmt::format("rules: {}", name)});
  for (const Statement& statement : language::library().statements) {
    if (statement.role == StatementRole::kind || statement.role == StatementRole::heading)
      entries.push_back(entry_of(statement));
  }
  return entries;
}

// Whether each word of the search is part of its name, its other names or its sentence. The kinds
// of a rule are found by that rule's name too.
bool is_found_by(const RuleEntry& entry, std::string_view search) {
  std::string text = fmt::format("{} {} {}", entry.name, entry.needs, entry.says);
  if (const Rule* rule = entry.definition.empty() ? find_rule(entry.name) : nullptr) {
    (text += ' ') += rule->spelling.aliases;
    for (const Preset& preset : rule->spelling.presets) (text += ' ') += preset.name;
  }
  text = lower_case(text);
  return std::ranges::all_of(words_of(lower_case(search), "-_,"),
                             [&](const std::string& word) { return text.find(word) != npos; });
}

Message json_of_rules(const std::vector<RuleEntry>& entries) {
  Message list = Message::array();
  for (const RuleEntry& entry : entries) {
    Message& json = list.emplace_back(Message{{"name", entry.name},
                                              {"sort", entry.is_a_rule ? "rule" : "kind"},
                                              {"says", entry.says},
                                              {"usage", entry.usage}});
    if (!entry.needs.empty()) json["needs"] = entry.needs;
    if (!entry.definition.empty()) json["definition"] = entry.definition;
  }
  return {{"rules", std::move(list)}};
}

}  // namespace

Exit run_rules(Invocation& invocation) {
  std::vector<RuleEntry> entries = all_entries();
  const std::optional<std::string>& search = invocation.options().search;
  if (!invocation.request().contains("name")) {
    std::erase_if(entries,
                  [&](const RuleEntry& entry) { return search && !is_found_by(entry, *search); });
    invocation.answer(json_of_rules(entries), [&] { return report::rule_list(entries); });
    return entries.empty() ? Exit::no : Exit::yes;
  }
  if (search)
    refuse(Code::bad_option,
           "--search does not go with a name; put several words in quotation marks");
  const std::string& typed = invocation.text("name");
  std::vector<std::string_view> names;
  const RuleEntry* found = nullptr;
  for (const RuleEntry& entry : entries) {
    names.emplace_back(entry.name);
    // Of the kinds that several rules have, the first is meant.
    if (found != nullptr && !entry.needs.empty()) continue;
    if (compact(entry.name) == compact(typed) ||
        (find_rule(typed) != nullptr && find_rule(typed)->name == entry.name))
      found = &entry;
  }
  if (found == nullptr)
    refuse(with_fact(Code::unknown_rule, "nearest", nearest(lower_case(typed), names).value_or("")),
           "unknown rule {}{}", in_quotes(typed), suggestion(lower_case(typed), names));
  invocation.answer(json_of_rules({*found}), [&] { return report::rule_page(*found); });
  return Exit::yes;
}

}  // namespace nobodyhome::api
