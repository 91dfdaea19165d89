#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/sudokupad.hpp"

namespace nobodyhome {
namespace {

std::string full_key(std::string_view key) {
  static const std::map<std::string_view, std::string_view> keys{{"ce", "cells"},
                                                                 {"v", "value"},
                                                                 {"re", "regions"},
                                                                 {"ca", "cages"},
                                                                 {"cs", "cellSize"},
                                                                 {"l", "lines"},
                                                                 {"a", "arrows"},
                                                                 {"o", "overlays"},
                                                                 {"u", "underlays"},
                                                                 {"wp", "wayPoints"},
                                                                 {"ct", "center"},
                                                                 {"w", "width"},
                                                                 {"h", "height"},
                                                                 {"r", "rounded"},
                                                                 {"c", "color"},
                                                                 {"c1", "borderColor"},
                                                                 {"th", "thickness"},
                                                                 {"hl", "headLength"},
                                                                 {"c2", "backgroundColor"},
                                                                 {"fs", "fontSize"},
                                                                 {"te", "text"},
                                                                 {"t", "title"},
                                                                 {"vd", "videos"},
                                                                 {"d", "duration"},
                                                                 {"d2", "d"}};
  return std::string(keys.contains(key) ? keys.at(key) : key);
}

std::string json_for_bare_value(std::string_view word, std::string_view key) {
  if (word == "t" || word == "f") return word == "t" ? "true" : "false";
  if (word == "#0" || word == "#F") return word == "#0" ? R"("#000000")" : R"("#FFFFFF")";
  const bool may_be_a_colour =
      word.size() == 6 && word.find_first_not_of("0123456789abcdefABCDEF") == npos;
  const bool is_a_number = parse_number(word) && is_one_of(key, {"value", "text", "solution"});
  return may_be_a_colour && !is_a_number ? fmt::format(R"("#{}")", word) : std::string(word);
}

// Takes a string off the front. Its quotation marks may be single or double.
std::string take_string(std::string_view& text) {
  const char quote = text.front();
  std::string json = "\"";
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == quote) {
      text.remove_prefix(i + 1);
      return json + '"';
    }
    if (text[i] == '"' || (text[i] == '\\' && ++i < text.size() && text[i] != '\'')) json += '\\';
    if (i < text.size()) json += text[i];
  }
  refuse(Code::bad_link, "a text in the link has no end");
}

}  // namespace

std::optional<Json> from_shortened_spelling(std::string_view text) {
  if (text.size() < 2 || !is_ascii_letter(text[1]) || text.find("ce:[") == npos)
    return std::nullopt;
  std::string json;
  std::string key;
  std::string open;
  while (!text.empty()) {
    const char sign = text.front();
    const std::size_t length = std::min(text.find_first_of("{}[],:\"'"), text.size());
    if (sign == '"' || sign == '\'') {
      json += take_string(text);
    } else if (length > 0) {
      const std::string_view word = trimmed(text.substr(0, length));
      text.remove_prefix(length);
      if (text.starts_with(':')) key = full_key(word);
      json += text.starts_with(':')
                  ? Json(key).dump()
                  : (json.ends_with(':') ? json_for_bare_value(word, key) : std::string(word));
    } else {
      // Nothing in a list stands for an empty object.
      if (open.ends_with('[') && (sign == ',' || sign == ']') &&
          (json.ends_with(',') || json.ends_with('[')))
        json += "{}";
      if (sign == '[' || sign == '{') open += sign;
      if ((sign == ']' || sign == '}') && !open.empty()) open.pop_back();
      json += sign;
      text.remove_prefix(1);
    }
  }
  return amending([&] { return parse_json(json); },
                  [](Diagnostic& diagnostic) { diagnostic.facts.erase("offset"); });
}

}  // namespace nobodyhome
