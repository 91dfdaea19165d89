#include "encoder/base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <numeric>
#include <sstream>
#include <utility>

namespace nobodyhome {
namespace {

namespace conv = boost::locale::conv;

template <class To, class From>
std::optional<std::basic_string<To>> recode(std::basic_string_view<From> text) {
  try {
    return conv::utf_to_utf<To>(text.data(), text.data() + text.size(), conv::stop);
  } catch (const conv::conversion_error&) {
    return std::nullopt;
  }
}

// Takes the first character off the text. Bytes that are not UTF-8 read as U+FFFD.
char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const auto code = boost::locale::utf::utf_traits<char>::decode(next, next + text.size());
  const bool valid = boost::locale::utf::is_valid_codepoint(code);
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? code : U'\uFFFD';
}

bool steers_display(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::u32string> code_points(std::string_view utf8) { return recode<char32_t>(utf8); }
std::optional<std::u16string> to_utf16(std::string_view utf8) { return recode<char16_t>(utf8); }
std::optional<std::string> to_utf8(std::u16string_view utf16) { return recode<char>(utf16); }
std::string to_utf8(char32_t code_point) {
  return conv::utf_to_utf<char>(&code_point, &code_point + 1);
}

bool is_blank_space(char32_t code_point) {
  if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
  constexpr std::u32string_view spaces = U"\u00A0\u202F\u2060\u3000\uFEFF";
  return spaces.find(code_point) != std::u32string_view::npos ||
         (code_point >= 0x2000 && code_point <= 0x200B);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '\n') {
      shown += "\\n";
    } else {
      shown += steers_display(c) ? fmt::format("\\u{:04x}", static_cast<unsigned>(c)) : to_utf8(c);
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr int longest = 60;
  std::string_view rest = text;
  for (int i = 0; i < longest && !rest.empty(); ++i) take_character(rest);
  text.remove_suffix(rest.size());
  return fmt::format("\"{}{}\"", printable(text), rest.empty() ? "" : "...");
}

std::string_view trimmed(std::string_view text) {
  const char* first = nullptr;
  const char* last = nullptr;
  while (!text.empty()) {
    const char* here = text.data();
    if (is_blank_space(take_character(text))) continue;
    if (first == nullptr) first = here;
    last = text.data();
  }
  return first == nullptr ? text : std::string_view(first, last - first);
}

std::string counted(std::size_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view take_line(std::string_view& text) {
  using namespace std::string_view_literals;
  constexpr std::array line_ends{"\r\n"sv, "\n"sv,     "\r"sv,     "\v"sv,
                                 "\f"sv,   "\u0085"sv, "\u2028"sv, "\u2029"sv};
  for (std::size_t length = 0; length < text.size(); ++length) {
    // No printable ASCII character starts a line end.
    if (text[length] >= ' ' && text[length] <= '~') continue;
    for (const std::string_view end : line_ends) {
      if (!text.substr(length).starts_with(end)) continue;
      return std::exchange(text, text.substr(length + end.size())).substr(0, length);
    }
  }
  return std::exchange(text, text.substr(text.size()));
}

std::vector<std::string> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  bool in_word = false;
  while (!text.empty()) {
    const std::string_view before = text;
    const bool separates =
        is_blank_space(take_character(text)) || separators.find(before.front()) != npos;
    if (!separates && !in_word) words.emplace_back();
    if (!separates) words.back() += before.substr(0, before.size() - text.size());
    in_word = !separates;
  }
  return words;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) text += separator;
    text += piece;
  }
  return text;
}

std::string compact(std::string_view name) {
  name = trimmed(name);
  return joined(words_of(lower_case(name), "-_"), "") + (name.ends_with('-') ? "-" : "");
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find_first_of(separators)) != npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::optional<std::string_view> nearest(std::string_view word,
                                        std::span<const std::string_view> known) {
  std::optional<std::string_view> best;
  std::size_t best_distance = word.size() < 4 ? 2 : 3;
  for (const std::string_view candidate : known) {
    if (word.size() >= candidate.size() + best_distance) continue;
    const std::size_t distance = edit_distance(word, candidate);
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t longest_compared = 60;
  constexpr std::size_t shortest_part = 4;
  word = word.substr(0, longest_compared);
  std::optional<std::string_view> meant = nearest(word, known);
  std::size_t least = meant ? 0 : npos;
  for (const std::string_view candidate : known) {
    const std::size_t distance = edit_distance(word, candidate);
    const bool alike = 2 * distance < std::max(word.size(), candidate.size()) ||
                       (word.size() >= shortest_part && candidate.find(word) != npos) ||
                       (candidate.size() >= shortest_part && word.find(candidate) != npos);
    if (!alike || distance >= least) continue;
    meant = candidate;
    least = distance;
  }
  return meant ? fmt::format("; did you mean \"{}\"?", *meant) : "";
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  boost::algorithm::replace_all(text, old, with);
  return text;
}

std::optional<double> parse_decimal(std::string_view text) {
  // libc++ has no from_chars for fractions, and strtod would go by the locale.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  stream >> std::noskipws >> number;
  return stream && stream.eof() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string in_decimal(double number) {
  std::string text = fmt::format("{:.5f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

}  // namespace nobodyhome
