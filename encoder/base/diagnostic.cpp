#include "encoder/base/diagnostic.hpp"

#include <fmt/format.h>

#include <array>

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

int characters_in(std::string_view text) {
  return static_cast<int>(code_points(text).value_or(U"").size());
}

// In either case, and not as a part of a longer word.
std::size_t find_word(std::string_view line, std::string_view word) {
  const std::string text = lower_case(line);
  const auto is_in_a_word = [&](std::size_t at) {
    return at < text.size() && (is_ascii_letter(text[at]) || is_ascii_digit(text[at]));
  };
  std::size_t at = word.empty() ? npos : text.find(lower_case(word));
  while (at != npos && (is_in_a_word(at - 1) || is_in_a_word(at + word.size())))
    at = text.find(lower_case(word), at + 1);
  return at;
}

}  // namespace

std::string name_of(Code code) {
  static constexpr std::array names{
#define CODE(name, meaning) #name,
#include "encoder/base/codes.inc"
#undef CODE
  };
  std::string name = names.at(static_cast<std::size_t>(code));
  std::ranges::replace(name, '_', '-');
  return name;
}

void Diagnostic::add_context(std::string_view context) {
  (place.line == 0 ? message : within).insert(0, fmt::format("{}: ", context));
}

void Diagnostic::move_place_into_message() {
  message = headline(*this);
  place = {};
  within.clear();
}

std::string headline(const Diagnostic& diagnostic) {
  if (diagnostic.place.line == 0) return diagnostic.within + diagnostic.message;
  return fmt::format("{}line {}: {}", diagnostic.within, diagnostic.place.line, diagnostic.message);
}

std::string in_words(const Diagnostic& diagnostic) {
  std::string text = headline(diagnostic);
  for (const std::string& line : diagnostic.excerpt)
    text += fmt::format("\n{}{}", excerpt_margin, line);
  return text;
}

void find_column(Diagnostic& diagnostic, std::string_view text) {
  Position& place = diagnostic.place;
  if (place.line == 0 || place.column > 0) return;
  std::string_view line;
  for (long long number = 0; number < place.line; ++number) line = take_line(text);
  std::string_view culprit = trimmed(line);
  for (const char* name : {"word", "cell"}) {
    const std::string word = diagnostic.fact(name);
    if (const std::size_t at = find_word(line, word); at != npos)
      culprit = line.substr(at, word.size());
  }
  place.column = 1 + (culprit.empty() ? 0 : characters_in({line.data(), culprit.data()}));
  place.length = characters_in(culprit);
}

}  // namespace nobodyhome
