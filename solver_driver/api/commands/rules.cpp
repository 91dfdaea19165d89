#include "encoder/base/strings.hpp"
#include "encoder/formats/rule_lists.hpp"
#include "encoder/language/library.hpp"
#include "solver_driver/api/commands.hpp"

namespace nobodyhome::api {
namespace {

using language::Statement;

Message entry_of(const Rule& rule) {
  const bool is_listed = rule.shape == Shape::whole_grid;
  return {{"name", rule.name},
          {"sort", is_listed ? "rule" : "kind"},
          {"says", rule.meaning},
          {"usage", is_listed ? fmt::format("rules: {}", rule.name)
                              : fmt::format("{}: {}", rule.name, rule.example)}};
}

std::string usage_of(const Statement& kind) {
  using Sort = language::Parameter::Sort;
  std::string text = kind.name + ':';
  for (const language::Parameter& parameter : kind.parameters) {
    if (parameter.sort == Sort::origin) text += " CELL ->";
    if (parameter.sort == Sort::cells) text += kind.shape == "outside" ? " PLACE" : " CELLS";
    if (parameter.sort >= Sort::number && text.find('=') == npos) text += " =";
    if (parameter.sort >= Sort::number)
      text += parameter.sort == Sort::number ? " NUMBER" : " NUMBERS";
  }
  return text;
}

Message entry_of(const Statement& statement) {
  Message entry = entry_of(statement.rule);
  if (statement.role == Written::Role::kind) entry["usage"] = usage_of(statement);
  if (statement.within != nullptr) entry["needs"] = statement.within->name;
  entry["definition"] = language::definition_of(
      statement.within != nullptr ? *static_cast<const Statement*>(statement.within) : statement);
  return entry;
}

Message all_entries() {
  Message entries = Message::array();
  for (const Rule* rule : catalog()) entries.push_back(entry_of(*rule));
  for (const auto& [name, meaning] : rule_bundles())
    entries.push_back({{"name", name},
                       {"sort", "rule"},
                       {"says", meaning},
                       {"usage", fmt::format("rules: {}", name)}});
  for (const Statement& statement : language::library().statements()) {
    if (statement.role == Written::Role::kind || statement.role == Written::Role::heading)
      entries.push_back(entry_of(statement));
  }
  return entries;
}

std::string list_of(const Message& entries) {
  std::string text;
  for (const bool in_library : {false, true}) {
    text +=
        in_library
            ? "\nIn the library; `nobodyhome rules NAME` prints a definition, to copy and change:\n"
            : "Built in:\n";
    for (const Message& entry : entries) {
      if (entry.contains("definition") != in_library) continue;
      text += fmt::format("{0}  {1}\n{0}      {2}\n", entry.contains("needs") ? "    " : "",
                          entry["usage"].get<std::string>(), entry["says"].get<std::string>());
    }
  }
  return text;
}

// What it prints can be pasted into a puzzle as it is.
std::string page_of(const Message& entry) {
  const std::string usage = entry["usage"];
  if (!entry.contains("definition"))
    return fmt::format("# {}\n# It is built in, and written like this:\n{}\n",
                       entry["says"].get<std::string>(), usage);
  const std::string definition = entry["definition"];
  if (entry["sort"] == "rule") return definition + usage + '\n';
  return fmt::format(
      "{}{}# {}\n", definition,
      entry.contains("needs") ? "rules: " + entry["needs"].get<std::string>() + '\n' : "", usage);
}

}  // namespace

Exit run_rules(Invocation& invocation) {
  const Message entries = all_entries();
  if (!invocation.request().contains("name")) {
    invocation.answer({{"rules", entries}}, [&] { return list_of(entries); });
    return Exit::yes;
  }
  const std::string& typed = invocation.text("name");
  std::vector<std::string_view> names;
  const Message* found = nullptr;
  for (const Message& entry : entries) {
    const std::string_view name = names.emplace_back(entry["name"].get_ref<const std::string&>());
    if (compact(name) == compact(typed) ||
        (find_rule(typed) != nullptr && find_rule(typed)->name == name))
      found = &entry;
  }
  if (found == nullptr)
    refuse("unknown rule {}{}", in_quotes(typed), suggestion(lower_case(typed), names));
  invocation.answer({{"rules", Message::array({*found})}}, [&] { return page_of(*found); });
  return Exit::yes;
}

}  // namespace nobodyhome::api
