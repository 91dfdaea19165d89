#include "encoder/language/script_reader.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/language/as_rule.hpp"
#include "encoder/language/limits.hpp"
#include "encoder/language/syntax/looks.hpp"
#include "encoder/language/syntax/parser.hpp"

namespace nobodyhome::language {
namespace {

using Role = StatementRole;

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

void add_value_words(Statement* unknown, std::string_view list, Place place) {
  if (unknown == nullptr || unknown->role != Role::unknown)
    complain({place.source, 0}, "value-words: must stand just below an unknown");
  if (!unknown->value_words.empty()) complain({place.source, 0}, "its values have words already");
  for (const std::string_view item : split_at(list, ",")) {
    if (unknown->value_words.emplace_back(printable(joined(words_of(item), " "))).empty())
      complain(place, "each value needs a word, as in: unshaded, shaded");
  }
}

}  // namespace

ScriptReader::ScriptReader(std::vector<Passage> passages, bool is_library)
    : passages_(std::move(passages)), is_library_(is_library) {
  for (const Passage& passage : passages_) {
    if (passage.key != "rule") continue;
    const std::string name = name_given_in(passage.value);
    if (name.empty() || is_one_of(compact(name), {"classic", "raw"}) ||
        name != trimmed(passage.value.substr(0, passage.value.find('#'))))
      refuse_line(passage.number, Code::bad_statement,
                  "a rule needs a name of its own, in one word, as in \"rule: my-rule\"");
    if (script_->rules.size() == max_statements)
      refuse_line(passage.number, Code::too_large, "there are more than {} statements",
                  max_statements);
    const auto [first, is_new] = script_->rules.try_emplace(compact(name), passage.number, name);
    if (!is_new)
      refuse_line(passage.number, Code::bad_statement, "the rule {} was already defined on line {}",
                  name, first->second.first);
  }
}

void ScriptReader::keep_line(const Passage& passage, const Statement* of) {
  const bool is_on_a_statement =
      passage.is_remark() && (of == nullptr || of->role != Role::heading);
  const std::string indentation((passage.under != 0 ? 2 : 0) + (is_on_a_statement ? 2 : 0), ' ');
  std::string text = indentation + passage.key + ':';
  std::string_view rest =
      passage.key == "looks" ? look_without_comment(passage.value) : passage.value;
  for (std::string start = " "; !rest.empty(); start = '\n' + indentation + "    ") {
    const std::string_view line = take_line(rest);
    const bool may_have_a_comment = passage.belongs_to_the_language() && !passage.is_remark();
    std::string kept(trimmed(may_have_a_comment ? line.substr(0, line.find('#')) : line));
    std::ranges::replace(kept, '\t', ' ');
    if (!kept.empty()) text += start + printable(kept);
  }
  script_->lines.push_back({text + '\n', of});
}

Statement& ScriptReader::add_statement(const Passage& passage, Statement* rule) {
  if (script_->statements.size() == max_statements)
    refuse_line(passage.number, Code::too_large, "there are more than {} statements",
                max_statements);
  Statement& statement = script_->statements.emplace_back();
  statement.rank =
      static_cast<int>(script_->statements.size()) + (is_library_ ? 0 : first_own_rank);
  statement.line = is_library_ ? 0 : passage.number;
  statement.source = {statement.line, with_plain_line_ends(passage.text)};
  statement.key = passage.key;
  statement.within = rule;
  if (rule != nullptr) rule->members.push_back(&statement);
  parse_statement(statement);
  if (statement.role == Role::kind || statement.role == Role::heading) {
    const auto [first, is_new] =
        script_->by_name.try_emplace({statement.role, compact(statement.name)}, &statement);
    // Rules of the library that exclude each other may have kinds of the same name.
    if (!is_new && !(is_library_ && rule != nullptr))
      complain(statement.place(), fmt::format("{} was already defined on line {}", statement.name,
                                              first->second->line));
  }
  return statement;
}

void ScriptReader::add_remark(Statement* statement, const Passage& remark) const {
  const Source source{is_library_ ? 0 : remark.number, std::string(remark.text)};
  const Place place{&source, source.text.find(':') + 1};
  if (remark.key == "value-words") return add_value_words(statement, remark.value, place);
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
  if (!statement->styling.shape.empty()) complain({&source, 0}, "it has a look already");
  parse_look(*statement, place);
}

Diagnostics ScriptReader::read(const std::set<int>& listed, Names names) {
  std::map<int, std::string> unlisted;
  for (const auto& [key, rule] : script_->rules) {
    if (!listed.contains(rule.first)) unlisted.insert(rule);
  }
  for (const Passage& passage : passages_) {
    if (!gives_a_name(passage)) continue;
    const std::string name = name_given_in(passage.value);
    const auto rule = unlisted.find(passage.under);
    names.excuses[with_underscores(name)] =
        rule == unlisted.end()
            ? fmt::format("is defined on line {}, which must come before this one", passage.number)
            : fmt::format("belongs to the rule {0}; switch that on with \"rules: {0}\"",
                          rule->second);
    if (passage.key == "kind" && rule != unlisted.end())
      script_->dormant_kinds[compact(name)] = rule->second;
  }

  Diagnostics warnings;
  Statement* rule = nullptr;
  Statement* last = nullptr;
  for (const Passage& passage : passages_) {
    if (unlisted.contains(passage.number))
      warnings.push_back(
          diagnose_line(passage.number, Code::not_enforced,
                        "the rule {0} is not enforced, since no line says \"rules: {0}\"",
                        unlisted[passage.number]));
    if (unlisted.contains(passage.number) || unlisted.contains(passage.under)) {
      keep_line(passage, last = nullptr);
    } else if (!passage.belongs_to_the_language()) {
      if (is_library_ && rule != nullptr) rule->brings = trimmed(passage.value);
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
  for (Statement& statement : script_->statements) make_rule(statement);
  return warnings;
}

}  // namespace nobodyhome::language
