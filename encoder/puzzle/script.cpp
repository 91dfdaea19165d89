#include "encoder/puzzle/script.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/clue_index.hpp"

namespace nobodyhome::language {

std::optional<int> Script::line_of_rule(std::string_view name) const {
  const auto found = rules.find(compact(name));
  return found == rules.end() ? std::nullopt : std::optional(found->second.first);
}

std::vector<std::string_view> Script::rule_names() const {
  std::vector<std::string_view> names;
  for (const auto& [key, rule] : rules) names.push_back(rule.second);
  return names;
}

const Statement* Script::find(StatementRole role, std::string_view name) const {
  const auto found = by_name.find({role, compact(name)});
  return found == by_name.end() ? nullptr : found->second;
}

std::optional<std::string> Script::rule_with_kind(std::string_view name) const {
  const auto found = dormant_kinds.find(compact(name));
  return found == dormant_kinds.end() ? std::nullopt : std::optional(found->second);
}

std::string Script::text_for(const Puzzle& puzzle, Definitions which) const {
  const ClueIndex clues(puzzle);
  const auto is_kept = [&](const Statement* statement) {
    if (statement == nullptr) return which == Definitions::all;
    return statement->role != StatementRole::requirement || clues.has(statement->rule);
  };
  std::string text;
  for (const Line& line : lines) {
    if (is_kept(line.of)) text += line.text;
    // A rule must have a line.
    const bool is_last = &line == &lines.back() || (&line + 1)->of != line.of;
    if (is_last && line.of != nullptr && line.of->role == StatementRole::heading &&
        std::ranges::none_of(line.of->members, is_kept))
      text += "  rules: classic\n";
  }
  return text;
}

}  // namespace nobodyhome::language
