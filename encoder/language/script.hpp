#pragma once

#include <deque>
#include <map>
#include <set>

#include "encoder/language/syntax/names.hpp"
#include "encoder/language/syntax/passages.hpp"

namespace nobodyhome::language {

/// The statements of one text: a puzzle's, or the library's. All that reads throws InputError.
class Script {
 public:
  /// Takes note of the rules and kinds that a text's passages name. The library has no line
  /// numbers.
  explicit Script(const std::vector<Passage>& passages, bool is_library = false);

  /// Whether it has a rule of this name, listed or not; then the number of its line.
  [[nodiscard]] std::optional<int> line_of_rule(std::string_view name) const;
  [[nodiscard]] std::vector<std::string_view> rule_names() const;

  /// Parses what stands under no rule, or under the rules with these lines.
  void read(const std::vector<Passage>& passages, const std::set<int>& listed, Names names);

  /// These have only what was read.
  [[nodiscard]] const std::deque<Statement>& statements() const { return statements_; }
  [[nodiscard]] const Statement* find(Written::Role role, std::string_view name) const;
  /// If a rule that was not listed has such a kind, that rule's name.
  [[nodiscard]] std::optional<std::string> rule_with_kind(std::string_view name) const;
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  /// The text without its comments, and without a `require` that the puzzle no longer has. Clues
  /// and `rules:` lines that are in force have become the puzzle's own.
  [[nodiscard]] std::string text_for(const Puzzle& puzzle) const;

 private:
  struct Line {
    std::string text;
    /// The statement that it is, or is a remark on, if that was read.
    const Statement* of;
  };

  void keep_line(const Passage& passage, const Statement* of);
  Statement& add_statement(const Passage& passage, Statement* rule);
  void add_remark(Statement* statement, const Passage& remark) const;

  bool is_library_;
  /// By their compact names: the line, and the name as it was typed.
  std::map<std::string, std::pair<int, std::string>> rules_;
  std::map<std::string, std::string> dormant_kinds_;
  std::deque<Statement> statements_;
  std::map<std::pair<Written::Role, std::string>, const Statement*> by_name_;
  std::vector<Line> lines_;
  std::vector<std::string> warnings_;
};

}  // namespace nobodyhome::language
