#include "encoder/formats/text/lines.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/player_lines.hpp"
#include "encoder/formats/text/record.hpp"
#include "encoder/formats/text/stray_lines.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/language/library.hpp"
#include "encoder/language/syntax/parser.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

constexpr auto setting_keys = std::to_array<std::string_view>(
    {"title", "author", "ruleset", "caveat", "rules", "boxes", "regions", "solution", "clued-digit",
     room_keys[0], room_keys[1], room_keys[2], room_keys[3], "size", "digits", "extra-cells"});
// "Size 9: hard" has always been a heading.
constexpr std::size_t settings_known_by_likeness = setting_keys.size() - 3;

bool names_a_cell(std::string_view line) {
  return std::ranges::any_of(words_of(line, ",;:=->"),
                             [](const auto& word) { return parse_cell(word).has_value(); });
}

// By their compact names.
using OwnKinds = std::map<std::string, std::string>;

// A clue may stand before the line that defines its kind.
OwnKinds kinds_defined_in(std::string_view input) {
  OwnKinds kinds;
  if (input.find(':') == npos) return kinds;
  while (!input.empty()) {
    const std::string_view line = trimmed(take_line(input));
    const std::size_t colon = line.find(':');
    if (colon == npos || as_key(line.substr(0, colon)) != "kind") continue;
    const std::string name = language::name_given_in(line.substr(colon + 1));
    kinds.emplace(compact(name), name);
  }
  return kinds;
}

[[noreturn]] void refuse_rule_as_key(std::string_view typed, std::string_view name) {
  refuse(Code::unknown_key, "{} is a rule on the whole grid; write \"rules: {}\"", in_quotes(typed),
         name);
}

// A key of several words may be the start of a heading, such as "Killer cage: a hard one".
bool has_key(std::string_view typed, std::string_view line, const ReadOptions& options,
             const OwnKinds& own) {
  const std::string key = as_key(typed);
  if (is_a_setting(key) || options.ignores(key) || own.contains(compact(key)) ||
      std::ranges::count(language::statement_keys(), key) > 0)
    return true;
  const Rule* rule = find_rule(key);
  if (rule != nullptr && rule->name == key && rule->shape == Shape::whole_grid)
    refuse_rule_as_key(typed, key);
  const bool meant_as_key = words_of(typed).size() == 1 || key == "rules-text" ||
                            names_a_cell(line) ||
                            nearest(key, std::span(setting_keys).first(settings_known_by_likeness));
  if (!meant_as_key) return false;
  if (is_a_later_key(key)) return true;
  if (rule == nullptr && record_in(line)) return false;
  if (rule != nullptr ? rule->shape != Shape::whole_grid
                      : language::library().find(StatementRole::kind, key) != nullptr)
    return true;
  std::vector<std::string> names;
  for (const auto& [spelling, name] : own) names.push_back(name);
  refuse_key(typed, names);
}

}  // namespace

std::string as_key(std::string_view text) { return joined(words_of(lower_case(text), "_"), "-"); }

bool is_a_setting(std::string_view key) { return std::ranges::count(setting_keys, key) > 0; }

bool is_a_later_key(std::string_view key) {
  return is_one_of(key, {"subgrid", "holes"}) || std::ranges::count(player_keys, key) > 0;
}

std::vector<std::string_view> keys_besides_clues() {
  std::vector<std::string_view> keys{"subgrid", "holes"};
  keys.insert(keys.end(), setting_keys.begin(), setting_keys.end());
  keys.insert(keys.end(), player_keys.begin(), player_keys.end());
  std::ranges::copy(language::statement_keys(), std::back_inserter(keys));
  return keys;
}

void refuse_key(std::string_view typed, const std::vector<std::string>& own) {
  if (const language::Statement* rule = library_rule_called(typed, nullptr);
      rule != nullptr && find_rule(typed) == nullptr)
    refuse_rule_as_key(typed, rule->name);
  const Rule* rule = find_rule(typed);
  if (rule != nullptr && rule->shape == Shape::whole_grid) refuse_rule_as_key(typed, rule->name);
  if (rule != nullptr) refuse(Code::unknown_key, "{} needs cells, such as r1c2", in_quotes(typed));
  if (parse_cell(typed))
    refuse(Code::unknown_key, "{0} is a cell and no key; a given is written \"given: {1} = 3\"",
           in_quotes(typed), typed);
  std::vector<std::string_view> keys = clue_keys();
  keys.insert(keys.begin(), setting_keys.begin(), setting_keys.end());
  keys.insert(keys.end(), {"subgrid", "holes"});
  keys.insert(keys.end(), player_keys.begin(), player_keys.end());
  keys.insert(keys.begin(), own.begin(), own.end());
  std::ranges::copy(language::statement_keys(), std::back_inserter(keys));
  for (const language::Statement& kind : language::library().statements) {
    if (kind.role == StatementRole::kind) keys.push_back(kind.name);
  }
  const std::string hint = suggestion(as_key(typed), keys);
  refuse({Code::unknown_key,
          {{"key", std::string(typed)},
           {"word", std::string(typed)},
           {"nearest", std::string(nearest(as_key(typed), keys).value_or(""))}}},
         "unknown key {}{}", in_quotes(typed),
         hint.empty() ? "; if this is the title, put \"title:\" before it" : hint);
}

NumberedLine as_heading(NumberedLine line) {
  line.text = trimmed(line.text.substr(0, line.text.find_last_not_of(",; \t") + 1));
  const std::string words = as_key(line.text);
  const bool starts_with_a_key = std::ranges::any_of(
      std::array{"rules-", "rules=", "rooms-", "clued-digit", "boxes-", "boxes=", "regions-"},
      [&](std::string_view start) { return words.starts_with(start); });
  if (starts_with_a_key || names_a_cell(line.text)) {
    refuse(Code::stray_line,
           "{} looks like a rule or clue, but is not \"key: value\"; if it is the title, put "
           "\"title:\" before it",
           in_quotes(line.text));
  }
  return line;
}

TextLines sort_lines(std::string_view input, const ReadOptions& options) {
  TextLines lines;
  const OwnKinds own = kinds_defined_in(input);
  for (int number = 1; !input.empty(); ++number) {
    const std::string_view line = take_line(input);
    const std::string_view text = trimmed(line);
    if (text.starts_with('#')) lines.comments.push_back({number, line});
    if (line.empty() || text.starts_with('#')) continue;
    const std::size_t colon = text.find(':');
    const std::string_view typed = text.substr(0, colon);
    if (colon != npos && is_ascii_letter(text[0]) &&
        reading_line(number, [&] { return has_key(typed, text, options, own); })) {
      // Tabs at the end of a list of outside clues may be its empty fields.
      lines.entries.push_back({number, as_key(typed), line.substr(line.find(':') + 1), line});
      number += language::take_open_lines(lines.entries.back(), input);
    } else {
      lines.body.push_back({number, line});
    }
  }
  for (const TextLines::Entry& entry : lines.entries) {
    if (is_a_later_key(entry.key) && !own.contains(compact(entry.key)))
      lines.later_keys.insert(entry.key);
  }
  const bool has_statements =
      std::ranges::any_of(lines.entries, &TextLines::Entry::belongs_to_the_language);
  for (const NumberedLine& line : lines.body) require_no_stray_statement(line, has_statements);
  language::group_under_rules(lines.entries);
  return lines;
}

}  // namespace nobodyhome
