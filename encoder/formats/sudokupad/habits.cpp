#include "encoder/formats/sudokupad/habits.hpp"

#include <fmt/format.h>
#include <boost/crc.hpp>
#include "encoder/base/strings.hpp"

namespace nobodyhome {

namespace {

void add_to_checksum(boost::crc_32_type& checksum, const std::string& path, const Json& value) {
  if (value.is_structured()) {
    for (const auto& item : value.items())
      add_to_checksum(checksum, path + '/' + item.key(), item.value());
    return;
  }
  if (value.is_null()) return;
  std::string text = value.is_string() ? text_of(value) : value.dump();
  if (value.is_number_float()) text = in_decimal(value.get<double>());
  text = replaced(text, "’", "");
  std::erase_if(text, [](char c) { return std::string_view("\"'\\#").find(c) != npos; });
  text = path + '=' + text;
  checksum.process_bytes(text.data(), text.size());
}

}  // namespace

std::string checksum_of(const Json& json) {
  boost::crc_32_type checksum;
  add_to_checksum(checksum, "", json);
  return fmt::format("{:08x}", checksum.checksum());
}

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
