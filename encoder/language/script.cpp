#include "encoder/language/script.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/as_rule.hpp"
#include "encoder/language/limits.hpp"
#include "encoder/language/syntax/parser.hpp"

namespace nobodyhome::language {
namespace {

using Role = Written::Role;

// All of a puzzle's own statements come after the library's.
constexpr int first_own_rank = 100'000;

std::string with_plain_line_ends(std::string_view text) {
  std::string plain(take_line(text));
  while (!text.empty()) (plain += '\n') += take_line(text);
  return plain;
}

bool gives_a_name(const Passage& passage) {
  return is_one_of(passage.key, {"unknown", "helper", "define", "kind"});
}

}  // namespace

Script::Script(const std::vector<Passage>& passages, bool is_library) : is_library_(is_library) {
  for (const Passage& passage : passages) {
    if (passage.key != "rule") continue;
    const std::string name = name_given_in(passage.value);
    if (name.empty() || is_one_of(compact(name), {"classic", "raw"}) ||
        name != trimmed(passage.value.substr(0, passage.value.find('#'))))
      refuse("line {}: a rule needs a name of its own, in one word, as in \"rule: my-rule\"",
             passage.number);
    if (rules_.size() == max_statements)
      refuse("line {}: there are more than {} statements", passage.number, max_statements);
    const auto [first, is_new] = rules_.try_emplace(compact(name), passage.number, name);
    if (!is_new)
      refuse("line {}: the rule {} was already defined on line {}", passage.number, name,
             first->second.first);
  }
}

std::optional<int> Script::line_of_rule(std::string_view name) const {
  const auto found = rules_.find(compact(name));
  return found == rules_.end() ? std::nullopt : std::optional(found->second.first);
}

std::vector<std::string_view> Script::rule_names() const {
  std::vector<std::string_view> names;
  for (const auto& [key, rule] : rules_) names.push_back(rule.second);
  return names;
}

const Statement* Script::find(Role role, std::string_view name) const {
  const auto found = by_name_.find({role, compact(name)});
  return found == by_name_.end() ? nullptr : found->second;
}

std::optional<std::string> Script::rule_with_kind(std::string_view name) const {
  const auto found = dormant_kinds_.find(compact(name));
  return found == dormant_kinds_.end() ? std::nullopt : std::optional(found->second);
}

void Script::keep_line(const Passage& passage, const Statement* of) {
  const bool is_on_a_statement =
      passage.is_remark() && (of == nullptr || of->role != Role::heading);
  const std::string indentation((passage.under != 0 ? 2 : 0) + (is_on_a_statement ? 2 : 0), ' ');
  std::string text = indentation + passage.key + ':';
  std::string_view rest = passage.value;
  for (std::string start = " "; !rest.empty(); start = '\n' + indentation + "    ") {
    const std::string_view line = take_line(rest);
    const bool may_have_a_comment = passage.belongs_to_the_language() && !passage.is_remark();
    std::string kept(trimmed(may_have_a_comment ? line.substr(0, line.find('#')) : line));
    std::ranges::replace(kept, '\t', ' ');
    if (!kept.empty()) text += start + printable(kept);
  }
  lines_.push_back({text + '\n', of});
}

Statement& Script::add_statement(const Passage& passage, Statement* rule) {
  if (statements_.size() == max_statements)
    refuse("line {}: there are more than {} statements", passage.number, max_statements);
  Statement& statement = statements_.emplace_back();
  statement.rank = static_cast<int>(statements_.size()) + (is_library_ ? 0 : first_own_rank);
  statement.line = is_library_ ? 0 : passage.number;
  statement.source = {statement.line, with_plain_line_ends(passage.text)};
  statement.key = passage.key;
  statement.within = rule;
  if (rule != nullptr) rule->members.push_back(&statement);
  parse_statement(statement);
  if (statement.role == Role::kind || statement.role == Role::heading) {
    const auto [first, is_new] =
        by_name_.try_emplace({statement.role, compact(statement.name)}, &statement);
    if (!is_new)
      complain(statement.place(), fmt::format("{} was already defined on line {}", statement.name,
                                              first->second->line));
  }
  return statement;
}

void Script::add_remark(Statement* statement, const Passage& remark) const {
  const Source source{is_library_ ? 0 : remark.number, std::string(remark.text)};
  const Place place{&source, source.text.find(':') + 1};
  const bool is_drawn =
      statement != nullptr && (statement->role == Role::kind || statement->role == Role::unknown);
  if (remark.key == "looks" ? !is_drawn : statement == nullptr)
    complain({&source, 0},
             fmt::format("{}: must stand just below {}", remark.key,
                         remark.key == "looks" ? "a kind or an unknown"
                                               : "a statement, such as require: or kind:"));
  if (remark.key == "says") {
    statement->says +=
        (statement->says.empty() ? "" : " ") + printable(joined(words_of(remark.value), " "));
    return;
  }
  if (!statement->shape.empty()) complain({&source, 0}, "it has a look already");
  parse_look(*statement, place);
}

void Script::read(const std::vector<Passage>& passages, const std::set<int>& listed, Names names) {
  std::map<int, std::string> unlisted;
  for (const auto& [key, rule] : rules_) {
    if (!listed.contains(rule.first)) unlisted.insert(rule);
  }
  for (const Passage& passage : passages) {
    if (!gives_a_name(passage)) continue;
    const std::string name = name_given_in(passage.value);
    const auto rule = unlisted.find(passage.under);
    names.excuses[with_underscores(name)] =
        rule == unlisted.end()
            ? fmt::format("is defined on line {}, which must come before this one", passage.number)
            : fmt::format("belongs to the rule {0}; switch that on with \"rules: {0}\"",
                          rule->second);
    if (passage.key == "kind" && rule != unlisted.end())
      dormant_kinds_[compact(name)] = rule->second;
  }

  Statement* rule = nullptr;
  Statement* last = nullptr;
  for (const Passage& passage : passages) {
    if (unlisted.contains(passage.number))
      warnings_.push_back(
          fmt::format("line {0}: the rule {1} is not enforced, since no line says \"rules: {1}\"",
                      passage.number, unlisted[passage.number]));
    if (unlisted.contains(passage.number) || unlisted.contains(passage.under)) {
      keep_line(passage, last = nullptr);
    } else if (!passage.belongs_to_the_language()) {
      last = nullptr;
    } else if (passage.is_remark()) {
      add_remark(last, passage);
      keep_line(passage, last);
    } else {
      // Each entry of the library stands alone, so that it can be copied.
      if (is_library_ && passage.under == 0) names.known.clear();
      last = &add_statement(passage, passage.under != 0 ? rule : nullptr);
      if (last->role == Role::heading) rule = last;
      resolve(*last, names);
      names.add(*last);
      keep_line(passage, last);
    }
  }
  for (Statement& statement : statements_) make_rule(statement);
}

std::string Script::text_for(const Puzzle& puzzle) const {
  const ClueIndex clues(puzzle);
  const auto is_kept = [&](const Statement* statement) {
    return statement == nullptr || statement->role != Role::requirement ||
           clues.has(statement->rule);
  };
  std::string text;
  for (const Line& line : lines_) {
    if (is_kept(line.of)) text += line.text;
    // A rule must have a line.
    const bool is_last = &line == &lines_.back() || (&line + 1)->of != line.of;
    if (is_last && line.of != nullptr && line.of->role == Role::heading &&
        std::ranges::none_of(line.of->members, is_kept))
      text += "  rules: classic\n";
  }
  return text;
}

}  // namespace nobodyhome::language
