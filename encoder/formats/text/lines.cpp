#include "encoder/formats/text/lines.hpp"

#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

const std::vector<std::string_view>& known_keys() {
  static const std::vector<std::string_view> keys = [] {
    std::vector<std::string_view> all{"title", "author", "ruleset", "caveat",
                                      "rules", "boxes",  "regions", "solution"};
    all.insert(all.end(), room_keys.begin(), room_keys.end());
    for (const Rule* rule : catalog()) {
      if (rule->shape != Shape::whole_grid && rule != &rules::given) all.push_back(rule->name);
    }
    return all;
  }();
  return keys;
}

bool is_letter(char32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         (c >= 0xC0 && !is_grid_symbol(c) && !is_blank_space(c));
}

// A row with a stray letter, or with x for its blanks, must not pass for a title.
bool reads_as_words(std::string_view line) {
  const std::u32string characters = code_points(line).value_or(U"");
  std::set<char32_t> different;
  int letters = 0;
  int cells = 0;
  for (const char32_t c : characters) {
    if (is_letter(c)) {
      different.insert(c);
      ++letters;
    }
    if ((c >= '0' && c <= '9') || c == '.' || c == '_') ++cells;
  }
  return different.size() >= 2 &&
         (letters > cells || (is_letter(characters[0]) && is_letter(characters[1])));
}

bool names_a_cell(std::string_view line) {
  return std::ranges::any_of(words_of(line, ",;:=->"),
                             [](const auto& word) { return parse_cell(word).has_value(); });
}

void add_heading(TextLines& lines, NumberedLine line) {
  // A spreadsheet pads a title to the width of the grid.
  line.text = trimmed(line.text.substr(0, line.text.find_last_not_of(",; \t") + 1));
  const std::string words = as_key(line.text);
  const bool starts_with_a_key = std::ranges::any_of(
      std::array{"rules-", "rules=", "rooms-", "clued-digit", "boxes-", "boxes=", "regions-"},
      [&](std::string_view start) { return words.starts_with(start); });
  if (starts_with_a_key || names_a_cell(line.text)) {
    refuse(
        "{} looks like a rule or clue, but is not \"key: value\"; if it is the title, put "
        "\"title:\" before it",
        in_quotes(line.text));
  }

  lines.headings.push_back(line);
}

void sort_line(TextLines& lines, NumberedLine line, bool above_grid, const ReadOptions& options) {
  const std::string_view text = trimmed(line.text);
  const std::size_t colon = text.find(':');
  const std::string_view typed_key = text.substr(0, colon);
  if (colon != npos && colon > 0 && is_letter(static_cast<unsigned char>(text[0]))) {
    const std::string key = as_key(typed_key);
    if (std::ranges::count(known_keys(), key) > 0 || options.ignores(key)) {
      std::string_view value = text.substr(colon + 1);
      // Tabs at the end of a list of outside clues may be its empty fields.
      value = {value.data(), line.text.data() + line.text.size()};
      lines.entries.push_back({line.number, key, value});
      return;
    }
    if (find_rule(key) != nullptr && key != rules::given.name) {
      refuse("{0} is a rule on the whole grid; write \"rules: {1}\"", in_quotes(typed_key), key);
    }
    if (!above_grid || words_of(typed_key).size() == 1 || nearest(key, known_keys()) ||
        names_a_cell(text)) {
      const std::string hint = suggestion(key, known_keys());
      refuse("unknown key {}{}", in_quotes(typed_key),
             hint.empty() ? "; if this is the title, put \"title:\" before it" : hint);
    }
  }
  if (above_grid && reads_as_words(text)) {
    add_heading(lines, line);
  } else {
    lines.grid.push_back(line);
  }
}

}  // namespace

std::string as_key(std::string_view text) { return joined(words_of(lower_case(text), "_"), "-"); }

TextLines sort_lines(std::string_view input, const ReadOptions& options) {
  TextLines lines;
  bool above_grid = true;
  for (int number = 1; !input.empty(); ++number) {
    const std::string_view line = take_line(input);
    if (line.empty() || trimmed(line).starts_with('#')) continue;
    reading_line(number, [&] { sort_line(lines, {number, line}, above_grid, options); });
    if (!lines.grid.empty() && lines.grid.back().text.find_first_of("0123456789._") != npos) {
      above_grid = false;
    }
  }
  return lines;
}

}  // namespace nobodyhome
