#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nobodyhome {

inline constexpr std::size_t npos = std::string_view::npos;

/// These give nothing for text that is not valid in its encoding.
std::optional<std::u32string> code_points(std::string_view utf8);
std::optional<std::u16string> to_utf16(std::string_view utf8);
std::optional<std::string> to_utf8(std::u16string_view utf16);
std::string to_utf8(char32_t code_point);

/// Whether a character shows as nothing but room, such as a no-break space or a byte-order mark.
bool is_blank_space(char32_t code_point);

/// The text with everything that could steer a terminal or end a line spelt out, as in "\u001b".
std::string printable(std::string_view text);
/// A short printable excerpt in quotes, for a message.
std::string in_quotes(std::string_view text);

/// Without blank space of any kind at its ends.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Takes the first line off `text`. A line ends wherever Unicode says that it must: at LF, CRLF
/// or CR, a vertical tab, a form feed, U+0085, U+2028 or U+2029.
std::string_view take_line(std::string_view& text);
/// The pieces between blank space and any of the separators.
std::vector<std::string> words_of(std::string_view text, std::string_view separators = {});
std::string joined(std::span<const std::string> pieces, std::string_view separator);
/// With each occurrence of `old`, which may not be empty, replaced.
std::string replaced(std::string text, std::string_view old, std::string_view with);

/// "1 clue", "2 clues".
std::string counted(std::size_t number, std::string_view noun);

/// In lower case and without spaces, hyphens or underscores, except at the end, as in "diagonal-".
std::string compact(std::string_view name);

/// The pieces between the separators, empty ones too.
std::vector<std::string_view> split_at(std::string_view text, std::string_view separators);

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}
constexpr bool is_ascii_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The known word that `word` looks like a misspelling of.
std::optional<std::string_view> nearest(std::string_view word,
                                        std::span<const std::string_view> known);
/// "; did you mean ...?" with the nearest known word, or nothing if none is at all alike.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

/// The number that is the whole of `text`.
template <class Number = int>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// The same for one that may have a fraction, such as -1.5 or .25.
std::optional<double> parse_decimal(std::string_view text);
/// With at most five places after the point, and no zeros at its end.
std::string in_decimal(double number);

}  // namespace nobodyhome
