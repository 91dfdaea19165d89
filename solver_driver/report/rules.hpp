#pragma once

#include <string>
#include <vector>

namespace nobodyhome::report {

/// A rule or a kind of clue, as the list of all of them has it.
struct RuleEntry {
  std::string name;
  /// Whether it goes on a `rules:` line.
  bool is_a_rule;
  std::string says;
  /// A line of the text format that uses it.
  std::string usage;
  /// The rule that brings it, if any.
  std::string needs{};
  /// Empty unless it is in the library.
  std::string definition{};
};

std::string rule_list(const std::vector<RuleEntry>& entries);
/// What it gives can be pasted into a puzzle as it is.
std::string rule_page(const RuleEntry& entry);

}  // namespace nobodyhome::report
