#include "encoder/language/syntax/passages.hpp"

#include <functional>

#include "encoder/base/strings.hpp"
#include "encoder/language/syntax/source.hpp"

namespace nobodyhome::language {
namespace {

bool holds_an_expression(std::string_view key) {
  return is_one_of(key, {"unknown", "helper", "define", "require", "kind", "value", "second"});
}

bool starts_with_a_key(std::string_view line) {
  line = trimmed(line);
  const std::string_view key = line.substr(0, line.find(':'));
  return key.size() < line.size() && !key.empty() && is_ascii_letter(key.front()) &&
         std::ranges::all_of(key,
                             [](char c) { return is_ascii_letter(c) || c == '-' || c == '_'; });
}

int indentation_of(std::string_view text) {
  constexpr int tab_width = 8;
  int width = 0;
  for (const char32_t c : code_points(text.substr(0, text.find(':'))).value_or(U"")) {
    if (!is_blank_space(c)) break;
    if (c != U'\uFEFF') width += c == '\t' ? tab_width - width % tab_width : 1;
  }
  return width;
}

// A rule with no lines would be listed in a verdict and enforce nothing.
void require_lines_under(const Passage& rule, const Passage* end) {
  if (std::all_of(&rule + 1, end, std::mem_fn(&Passage::is_remark)))
    refuse_line(rule.number, Code::bad_statement,
                "the rule {} has no lines; indent them deeper than \"rule:\"",
                printable(trimmed(rule.value.substr(0, rule.value.find('#')))));
}

}  // namespace

std::vector<std::string_view> statement_keys() {
  return {"unknown", "helper", "define", "require", "kind",       "value",
          "second",  "rule",   "says",   "looks",   "value-words"};
}

bool Passage::belongs_to_the_language() const {
  if (key == "regions") return lower_case(trimmed(value.substr(0, value.find('#')))) == "unknown";
  return holds_an_expression(key) || is_remark() || key == "rule";
}

int take_open_lines(Passage& passage, std::string_view& rest) {
  if (!holds_an_expression(passage.key)) return 0;
  const char* const start = passage.text.data();
  std::vector<std::size_t> open;
  int taken = 0;
  for (std::string_view line = passage.text;; line = take_line(rest), ++taken) {
    if (taken > 0 && starts_with_a_key(line)) break;
    passage.text = {start, line.data() + line.size()};
    for (const char& c : line.substr(0, line.find('#'))) {
      if (c == '(' || c == '[') open.push_back(&c - start);
      if ((c == ')' || c == ']') && !open.empty()) open.pop_back();
    }
    if (open.empty() || rest.empty()) break;
  }
  passage.value = passage.text.substr(passage.text.find(':') + 1);
  if (open.empty()) return taken;
  const Source source{passage.number, std::string(passage.text)};
  complain({&source, open.back()}, "this bracket is never closed");
}

void group_under_rules(std::vector<Passage>& passages) {
  const Passage* rule = nullptr;
  for (Passage& passage : passages) {
    if (rule != nullptr && !passage.is_remark() &&
        indentation_of(passage.text) <= indentation_of(rule->text)) {
      require_lines_under(*rule, &passage);
      rule = nullptr;
    }
    passage.under = rule == nullptr ? 0 : rule->number;
    if (passage.key != "rule") continue;
    if (rule != nullptr)
      refuse_line(passage.number, Code::bad_statement,
                  "a rule cannot stand within another; indent it like line {}", rule->number);
    rule = &passage;
  }
  if (rule != nullptr) require_lines_under(*rule, passages.data() + passages.size());
}

std::vector<Passage> passages_in(std::string_view text) {
  std::vector<Passage> passages;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
    if (!starts_with_a_key(line))
      refuse_line(number, Code::bad_statement, "{} has no key", in_quotes(line));
    const std::size_t colon = line.find(':');
    passages.push_back(
        {number, lower_case(trimmed(line.substr(0, colon))), line.substr(colon + 1), line});
    number += take_open_lines(passages.back(), text);
  }
  group_under_rules(passages);
  return passages;
}

}  // namespace nobodyhome::language
