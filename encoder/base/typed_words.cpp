#include "encoder/base/typed_words.hpp"

#include <fmt/ranges.h>

#include "encoder/base/colours.hpp"
#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

constexpr std::string_view curly_open = "“";
constexpr std::string_view curly_close = "”";

std::size_t length_of_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80)
    ++length;
  return length;
}

// The length of the space, comma or semicolon that it starts with, if any.
std::size_t length_of_gap(std::string_view text) {
  const std::string_view first = text.substr(0, length_of_character(text));
  return first == "," || first == ";" || trimmed(first).empty() ? first.size() : 0;
}

bool opens_a_text(std::string_view rest) {
  return rest.starts_with('"') || rest.starts_with(curly_open);
}

// With both quotation marks, or npos if the second is missing.
std::size_t length_of_text(std::string_view rest) {
  const std::string_view close = rest.starts_with('"') ? "\"" : curly_close;
  for (std::size_t i = close.size(); i < rest.size(); i += rest[i] == '\\' ? 2 : 1) {
    if (rest.substr(i).starts_with(close)) return i + close.size();
  }
  return npos;
}

std::string take_quoted(std::string_view& rest) {
  const std::size_t length = length_of_text(rest);
  const std::size_t mark = length_of_character(rest);
  const Json text =
      Json::parse(length == npos ? "" : fmt::format("\"{}\"", rest.substr(mark, length - 2 * mark)),
                  nullptr, false);
  if (!text.is_string())
    refuse(with_fact(Code::bad_drawing, "word", rest),
           R"(a text stands between quotation marks, with \" for one of its own and \\ for a \)");
  rest.remove_prefix(length);
  return text;
}

// A colour with a slip in it is to be refused, and not taken for a comment.
bool is_meant_as_a_colour(std::string_view word) {
  const auto digits =
      std::ranges::count_if(word, [](unsigned char c) { return std::isxdigit(c) != 0; });
  return typed_colour(word) || (digits >= 4 && std::ssize(word) - digits <= 3 &&
                                std::ranges::any_of(word, is_ascii_digit));
}

}  // namespace

double TypedWord::number(double least, double most) const {
  const std::optional<double> found = parse_decimal(value);
  if (!found || *found < least || *found > most)
    refuse_as_not(fmt::format("a number from {} to {}", least, most));
  return *found;
}

std::string TypedWord::colour() const {
  const std::optional<std::string> found = typed_colour(value);
  if (!found) refuse_as_not("a colour such as red, #FF0000 or none");
  return *found;
}

std::size_t TypedWord::choice(const std::vector<std::string_view>& words) const {
  const auto found = std::ranges::find(words, value == "center" ? "centre" : value);
  if (found == words.end()) refuse_as_not(fmt::format("one of {}", fmt::join(words, ", ")));
  return found - words.begin();
}

void TypedWord::refuse_as_not(std::string_view wanted) const {
  refuse(with_fact(Code::bad_drawing, "word", typed), "{} is not {}", in_quotes(value), wanted);
}

std::vector<TypedWord> typed_words_in(std::string_view line) {
  const auto skip_gaps = [&] {
    while (!line.empty() && length_of_gap(line) > 0) line.remove_prefix(length_of_gap(line));
  };
  const auto take_value = [&](TypedWord& setting) {
    setting.is_quoted = opens_a_text(line);
    std::size_t end = 0;
    while (end < line.size() && line[end] != '=' && length_of_gap(line.substr(end)) == 0 &&
           !opens_a_text(line.substr(end)))
      end += length_of_character(line.substr(end));
    setting.value = setting.is_quoted ? take_quoted(line) : lower_case(line.substr(0, end));
    line.remove_prefix(end);
  };
  std::vector<TypedWord> settings;
  for (skip_gaps(); !line.empty(); skip_gaps()) {
    const char* const start = line.data();
    TypedWord& setting = settings.emplace_back();
    take_value(setting);
    if (!setting.is_quoted && trimmed(line).starts_with('=')) {
      if (setting.value.empty())
        refuse(with_fact(Code::bad_drawing, "word", "="), "an = needs a setting's name before it");
      setting.name = setting.value == "color" ? "colour" : setting.value;
      line.remove_prefix(line.find('=') + 1);
      skip_gaps();
      take_value(setting);
    }
    setting.typed = {start, line.data()};
  }
  return settings;
}

std::string quoted_text(const std::string& text) { return printable(Json(text).dump()); }

std::string_view typed_words_without_comment(std::string_view line) {
  for (std::size_t i = 0; i < line.size();) {
    const std::string_view rest = line.substr(i);
    if ((rest.starts_with(" #") || rest.starts_with("\t#")) &&
        !is_meant_as_a_colour(rest.substr(1, rest.find_first_of(" \t\r,;", 1) - 1)))
      return line.substr(0, i);
    i += opens_a_text(rest) ? std::min(length_of_text(rest), rest.size()) : 1;
  }
  return line;
}

}  // namespace nobodyhome
