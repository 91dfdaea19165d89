#include "solver_driver/report/rules.hpp"

#include <fmt/format.h>

namespace nobodyhome::report {

std::string rule_list(const std::vector<RuleEntry>& entries) {
  std::string text;
  for (const bool in_library : {false, true}) {
    std::string part;
    std::string_view last_rule;
    for (const RuleEntry& entry : entries) {
      if (entry.definition.empty() == in_library) continue;
      // A search may have found a kind without its rule.
      if (!entry.needs.empty() && entry.needs != last_rule)
        part += "  rules: " + entry.needs + '\n';
      last_rule = entry.needs.empty() ? entry.name : entry.needs;
      part += fmt::format("{0}  {1}\n{0}      {2}\n", !entry.needs.empty() ? "    " : "",
                          entry.usage, entry.says);
    }
    if (part.empty()) continue;
    if (!text.empty()) text += '\n';
    text +=
        in_library
            ? "In the library; `nobodyhome rules NAME` prints a definition, to copy and change:\n"
            : "Built in:\n";
    text += part;
  }
  return text.empty() ? "No rule has that in its name or its sentence.\n" : text;
}

std::string rule_page(const RuleEntry& entry) {
  if (entry.definition.empty())
    return fmt::format("# {}\n# It is built in, and written like this:\n{}\n", entry.says,
                       entry.usage);
  if (entry.is_a_rule) return entry.definition + entry.usage + '\n';
  return fmt::format("{}{}# {}\n", entry.definition,
                     !entry.needs.empty() ? "rules: " + entry.needs + '\n' : "", entry.usage);
}

}  // namespace nobodyhome::report
