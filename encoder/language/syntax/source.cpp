#include "encoder/language/syntax/source.hpp"

#include "encoder/base/strings.hpp"

namespace nobodyhome::language {
namespace {

std::u32string shown(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '\t', ' ');
  return code_points(printable(spaced)).value_or(U"");
}

}  // namespace

void complain(Place place, std::string_view message) {
  constexpr std::size_t most_before = 70;
  constexpr std::size_t most_after = 40;
  const std::string_view text = place.source->text;
  std::string_view front = text.substr(0, place.offset);
  const auto line = place.source->line + std::ranges::count(front, '\n');
  front.remove_prefix(front.rfind('\n') + 1);
  const std::string_view back = text.substr(place.offset);

  const auto is_in_a_word = [](char c) {
    return is_ascii_letter(c) || is_ascii_digit(c) || c == '_';
  };
  const Position position{
      line, 1 + static_cast<int>(code_points(front).value_or(U"").size()),
      std::max(1, static_cast<int>(std::ranges::find_if_not(back, is_in_a_word) - back.begin()))};

  std::u32string before = shown(front);
  std::u32string after = shown(back.substr(0, back.find('\n')));
  if (before.size() > most_before) before.replace(0, before.size() - most_before, U"...");
  if (after.size() > most_after) after = after.substr(0, most_after) + U"...";
  std::string excerpt;
  for (const char32_t letter : before + after) excerpt += to_utf8(letter);
  const bool is_in_the_library = place.source->line == 0;
  throw Refusal({.code = Code::bad_statement,
                 .message = (is_in_the_library ? "in the library: " : "") + std::string(message),
                 .place = is_in_the_library ? Position() : position,
                 .excerpt = {excerpt, std::string(before.size(), ' ') + '^'}});
}

}  // namespace nobodyhome::language
