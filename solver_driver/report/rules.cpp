#include "solver_driver/report/rules.hpp"

#include <fmt/format.h>

namespace nobodyhome::report {

std::string rule_list(const std::vector<RuleEntry>& entries) {
  std::string text;
  for (const bool in_library : {false, true}) {
    text +=
        in_library
            ? "\nIn the library; `nobodyhome rules NAME` prints a definition, to copy and change:\n"
            : "Built in:\n";
    for (const RuleEntry& entry : entries) {
      if (entry.definition.empty() == in_library) continue;
      text += fmt::format("{0}  {1}\n{0}      {2}\n", !entry.needs.empty() ? "    " : "",
                          entry.usage, entry.says);
    }
  }
  return text;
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
