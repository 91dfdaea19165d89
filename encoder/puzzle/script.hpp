#pragma once

#include <deque>
#include <map>

#include "encoder/puzzle/statement.hpp"

namespace nobodyhome::language {

/// Whether a text has the named rules that no `rules:` line lists.
enum class Definitions { all, in_force };

/// The parsed statements of one text: a puzzle's, or the library's. language/script_reader.hpp
/// fills one in.
struct Script {
  /// A line of the text, tidied and without its comment.
  struct Line {
    std::string text;
    /// The statement that it is, or is a remark on, if that was parsed.
    const Statement* of;
  };

  /// Only those outside a named rule, or in a rule that is listed, are parsed.
  std::deque<Statement> statements;
  std::vector<Line> lines;
  /// The parsed rules and kinds, by their compact names.
  std::map<std::pair<StatementRole, std::string>, const Statement*> by_name;
  /// Each named rule, listed or not, by its compact name: its line, and its name as it was typed.
  std::map<std::string, std::pair<int, std::string>> rules;
  /// The name of the rule, for each kind in a rule that is not listed.
  std::map<std::string, std::string> dormant_kinds;

  /// Whether it has a rule of this name, listed or not; then the number of its line.
  [[nodiscard]] std::optional<int> line_of_rule(std::string_view name) const;
  [[nodiscard]] std::vector<std::string_view> rule_names() const;
  [[nodiscard]] const Statement* find(StatementRole role, std::string_view name) const;
  /// If a rule that was not listed has such a kind, that rule's name.
  [[nodiscard]] std::optional<std::string> rule_with_kind(std::string_view name) const;

  /// The text without its comments, and without a `require` that the puzzle no longer has. Clues
  /// and `rules:` lines that are in force have become the puzzle's own.
  [[nodiscard]] std::string text_for(const Puzzle& puzzle,
                                     Definitions which = Definitions::all) const;
};

}  // namespace nobodyhome::language
