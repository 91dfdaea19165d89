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
  const bool has_signs = has_a_comparison(value) || has_a_call(value) || value.find("..") != npos;
  const bool is_plainly_a_key =
      before.size() == 1 &&
      (key == "rules" ? names_rules(value)
                      : before.front() == key || (!is_a_statement && words.size() == 1));
  if (is_plainly_a_key || (is_a_statement && has_signs))
    refuse_line(line.number, Code::stray_line,
                "\"{}:\" must begin its line, with no bullet, quote mark or other markup; if "
                "this is the title, put \"title:\" before it",
                key);
}

// As in "- all(distinct(d) for d in dominoes)", and unlike "Given digit(s)".
bool is_a_formula(std::string_view text) {
  const std::string_view from_a_word(std::ranges::find_if(text, is_ascii_letter), text.end());
  const bool starts_with_a_call =
      has_a_call(from_a_word.substr(0, from_a_word.find(' '))) && from_a_word.front() >= 'a';
  const bool has_a_loop = text.find(" for ") != npos && text.find(" in ") != npos;
  return has_a_call(text) && (has_a_comparison(text) || has_a_loop || starts_with_a_call);
}

// As in "+ bonus" or "bonus + max(xs)", and unlike "- My puzzle" or "**Easy**".
bool goes_on_with_a_formula(std::string_view text) {
  constexpr auto operators = std::to_array<std::string_view>(
      {"+", "-", "*", "/", "%", ",", ")", "]", "=", "<", ">", "!", "\u2212", "\u00D7"});
  const auto starts = [&](std::string_view sign) { return text.starts_with(sign); };
  const bool is_markup = text.size() > 1 && text.front() == text.back();
  const std::vector<std::string> words = words_of(text);
  const auto both_are_words = [](const std::string& a, const std::string& b) {
    return is_ascii_letter(a.back()) && is_ascii_letter(b.front());
  };
  const bool has_a_phrase = std::ranges::adjacent_find(words, both_are_words) != words.end() &&
                            std::ranges::count(words, "else") == 0;
  const bool starts_with_an_operator = std::ranges::any_of(operators, starts) && !is_markup;
  if (!has_a_call(text)) return starts_with_an_operator && !has_a_phrase;
  const bool has_an_operator = std::ranges::find_first_of(words, operators) != words.end();
  return starts_with_an_operator || (has_an_operator && !has_a_phrase);
}

}  // namespace

void require_no_stray_statement(NumberedLine line, bool among_statements) {
  const std::string_view text = trimmed(line.text);
  require_no_decorated_key(line);
  if (text.empty() || !is_ascii_letter(text[0])) return;
  const std::string first = lower_case(words_of(text, "(").front());
  const bool compares = has_a_comparison(text);
  const bool has_signs = compares || text.find("..") != npos || text.find_first_of("([") != npos;
  const bool has_a_key = std::ranges::count(language::statement_keys(), first) > 0;
  // With a capital, as in "Rule of 45 = fun", it is a title.
  const bool is_a_statement =
      text.starts_with(first) && (compares || (has_signs && text.find(" in ") != npos));
  if (has_a_key && (among_statements || is_a_statement))
    refuse_line(line.number, Code::stray_line,
                "{0} needs a colon, as in \"{0}: ...\"; if this is the title, put \"title:\" "
                "before it",
                first);
  if (among_statements &&
      (compares || is_one_of(first, {"and", "or", "not", "if", "else", "for", "in"})))
    refuse_line(line.number, Code::stray_line,
                "{} has no key; an expression goes on over further lines only while a bracket is "
                "open",
                in_quotes(text));
}

void require_no_stray_formula(NumberedLine heading, const std::vector<TextLines::Entry>& entries) {
  const std::string_view text = trimmed(without_comment(heading.text));
  const auto below =
      std::ranges::upper_bound(entries, heading.number, {}, &TextLines::Entry::number);
  const TextLines::Entry* above = below == entries.begin() ? nullptr : &*(below - 1);
  if (above != nullptr && above->key == "rules" &&
      trimmed(without_comment(above->value)).ends_with(',') && names_rules(text))
    refuse_line(heading.number, Code::stray_line,
                "{} has no key; a list of rules stays on one line, or repeats \"rules:\"",
                in_quotes(text));
  if (is_a_formula(text) ||
      (above != nullptr && above->belongs_to_the_language() && goes_on_with_a_formula(text)))
    refuse_line(heading.number, Code::stray_line,
                "{} has no key; a formula needs one such as \"require:\", and goes on over "
                "further lines only while a bracket is open. If this is the title, put \"title:\" "
                "before it",
                in_quotes(text));
}

}  // namespace nobodyhome
