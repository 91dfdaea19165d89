#include "encoder/formats/sudokupad/habits.hpp"

#include "encoder/base/strings.hpp"

namespace nobodyhome {

bool is_faded_by_sudokupad(std::string_view fill) {
  const bool has_alpha = fill.starts_with('#') ? fill.size() == 5 || fill.size() == 9
                                               : fill.starts_with("rgba") || fill == "transparent";
  return !has_alpha && !is_one_of(fill, {"", "none", black, white, "#CFCFCF"});
}

std::string unfaded_spelling(const std::string& fill) {
  return is_faded_by_sudokupad(fill) ? fill + "FF" : fill;
}

std::string as_cage_label(const std::string& text) {
  const std::string label = replaced(text, "\n", " ");
  const bool has_a_meaning = is_one_of(lower_case(label), {"fow", "foglight"}) ||
                             (label.find(':') != npos && is_ascii_letter(label.front()));
  return has_a_meaning ? "\u2060" + label : label;
}

std::string without_markup(std::string_view prose) {
  std::string text;
  for (; !prose.empty(); prose.remove_prefix(1)) {
    const auto is_at = [&](std::size_t i, std::string_view signs) {
      return i < prose.size() && (is_ascii_letter(prose[i]) || signs.find(prose[i]) != npos);
    };
    const bool opens_a_tag = prose.front() == '<' && is_at(1, "/!?");
    if (opens_a_tag && !text.empty() && !text.ends_with(' ') && !text.ends_with('\n')) text += ' ';
    text += prose.front();
    if (opens_a_tag) text += ' ';
    if (prose.starts_with("&#") || (prose.front() == '&' && is_at(1, "") && is_at(2, "")))
      text += "\u2060";
  }
  return text;
}

PlayersRules without_markup(PlayersRules rules, const Document& document) {
  if (!document.rules_text().empty() || document.explained().empty())
    rules.setters = without_markup(rules.setters);
  rules.ours = without_markup(rules.ours);
  return rules;
}

}  // namespace nobodyhome
