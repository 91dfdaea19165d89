#include "encoder/formats/text/stray_lines.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/body.hpp"

namespace nobodyhome {
namespace {

bool has_a_comparison(std::string_view text) { return text.find_first_of("=<>") != npos; }

// As in max(xs) or xs[2]. Prose has a space before a bracket.
bool has_a_call(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char a, char b) {
           return is_ascii_letter(a) && (b == '(' || b == '[');
         }) != text.end();
}

bool names_rules(std::string_view list) try {
  return !names_in_rule_list(list, nullptr).empty();
} catch (const InputError&) {
  return false;
}

// Such as "- require: ..." or "**size:** 6". But "- Rules: as usual" is prose.
void require_no_decorated_key(NumberedLine line) {
  const std::string_view text = trimmed(without_comment(line.text));
  const std::size_t colon = text.find(':');
  const auto start =
      static_cast<std::size_t>(std::ranges::find_if(text, is_ascii_letter) - text.begin());
  if (colon == npos || start > colon) return;
  const std::vector<std::string> before = words_of(text.substr(start, colon - start), "*`>)]");
  if (before.empty()) return;
  const std::string key = as_key(before.back());
  const bool is_a_statement = std::ranges::count(language::statement_keys(), key) > 0;
  if ((!is_a_statement && !is_a_setting(key)) ||
      is_one_of(key, {"title", "author", "ruleset", "caveat", "solution"}))
    return;
  const std::vector<std::string> words = words_of(text.substr(colon + 1), "*`");
  const std::string value = joined(words, " ");
  const bool is_a_formula =
      has_a_comparison(value) || has_a_call(value) || value.find("..") != npos;
  const bool is_plainly_a_key =
      before.size() == 1 &&
      (key == "rules" ? names_rules(value)
                      : before.front() == key || (!is_a_statement && words.size() == 1));
  if (is_plainly_a_key || (is_a_statement && is_a_formula))
    refuse(
        "line {0}: \"{1}:\" must begin its line, with no bullet, quote mark or other markup; if "
        "this is the title, put \"title:\" before it",
        line.number, key);
}

int last_line_of(const TextLines::Entry& entry) {
  int last = entry.number - 1;
  for (std::string_view rest = entry.text; !rest.empty(); take_line(rest)) ++last;
  return last;
}

}  // namespace

void require_no_stray_statement(NumberedLine line, bool among_statements) {
  const std::string_view text = trimmed(line.text);
  require_no_decorated_key(line);
  if (text.empty() || !is_ascii_letter(text[0])) return;
  const std::string first = lower_case(words_of(text, "(").front());
  const bool compares = text.find_first_of("=<>") != npos;
  const bool has_signs = compares || text.find("..") != npos || text.find_first_of("([") != npos;
  const bool has_a_key = std::ranges::count(language::statement_keys(), first) > 0;
  // With a capital, as in "Rule of 45 = fun", it is a title.
  const bool is_a_formula =
      text.starts_with(first) && (compares || (has_signs && text.find(" in ") != npos));
  if (has_a_key && (among_statements || is_a_formula))
    refuse(
        "line {0}: {1} needs a colon, as in \"{1}: ...\"; if this is the title, put \"title:\" "
        "before it",
        line.number, first);
  if (among_statements &&
      (compares || is_one_of(first, {"and", "or", "not", "if", "else", "for", "in"})))
    refuse(
        "line {}: {} has no key; an expression goes on over further lines only while a bracket is "
        "open",
        line.number, in_quotes(text));
}

void require_no_stray_formula(NumberedLine heading, const std::vector<TextLines::Entry>& entries) {
  const std::string_view text = trimmed(without_comment(heading.text));
  const auto below =
      std::ranges::upper_bound(entries, heading.number, {}, &TextLines::Entry::number);
  const TextLines::Entry* above = below == entries.begin() ? nullptr : &*(below - 1);
  const bool follows_a_statement =
      above != nullptr && above->belongs_to_the_language() && !above->is_remark();
  const bool starts_with_a_sign = text.find_first_of("+-*/%,()[]=<>!") == 0;
  const bool is_next_line = follows_a_statement && last_line_of(*above) + 1 == heading.number;
  if (has_a_call(text)
          ? has_a_comparison(text) || is_next_line || (follows_a_statement && starts_with_a_sign)
          : is_next_line && starts_with_a_sign)
    refuse(
        "line {}: {} has no key; a formula needs one such as \"require:\", and goes on over "
        "further lines only while a bracket is open. If this is the title, put \"title:\" "
        "before it",
        heading.number, in_quotes(text));
}

}  // namespace nobodyhome
