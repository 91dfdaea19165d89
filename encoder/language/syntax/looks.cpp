#include "encoder/language/syntax/looks.hpp"

#include <fmt/ranges.h>

#include "encoder/base/colours.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/language/syntax/source.hpp"

namespace nobodyhome::language {
namespace {

using Paint = std::pair<std::string_view, std::optional<std::string> Styling::*>;
constexpr auto paints = std::to_array<Paint>({{"colour", &Styling::colour},
                                              {"fill", &Styling::fill},
                                              {"outline", &Styling::outline},
                                              {"ink", &Styling::ink}});

std::vector<std::string_view> shape_names() {
  std::vector<std::string_view> names(shape_words.size());
  std::ranges::transform(shape_words, names.begin(), &ShapeWord::word);
  return names;
}

bool is_a_shape(std::string_view word) { return std::ranges::count(shape_names(), word) > 0; }

void add_colour_or_shape(Styling& styling, const TypedWord& word) {
  const Cause cause = with_fact(Code::bad_drawing, "word", word.typed);
  const std::optional<std::string> colour = typed_colour(word.value);
  if (!colour && !is_a_shape(word.value)) {
    std::vector<std::string_view> known = shape_names();
    std::ranges::transform(colours, std::back_inserter(known), &Colour::first);
    refuse(cause, "{} is no colour, and none of the shapes {}{}", in_quotes(word.value),
           fmt::join(shape_names(), ", "),
           nearest(word.value, known) ? suggestion(word.value, known) : "");
  }
  if (colour ? styling.colour.has_value() : !styling.shape.empty())
    refuse(cause, "a look is one shape, with at most one colour before it");
  if (colour) {
    styling.colour = colour;
  } else {
    styling.shape = word.value;
  }
}

}  // namespace

void add_to_styling(Styling& styling, const TypedWord& setting) {
  constexpr double largest = 3;
  const auto paint = std::ranges::find(paints, setting.name, &Paint::first);
  if (setting.name == "label" || (setting.name.empty() && setting.is_quoted)) {
    // A label of one word needs no quotation marks, and keeps its capitals.
    styling.label = setting.is_quoted ? setting.value
                                      : trimmed(setting.typed.substr(setting.typed.find('=') + 1));
  } else if (setting.name.empty()) {
    add_colour_or_shape(styling, setting);
  } else if (paint != paints.end()) {
    styling.*paint->second = setting.colour();
  } else if (setting.name == "width" || setting.name == "size") {
    (setting.name == "width" ? styling.width : styling.size) = setting.number(0, largest);
  } else {
    refuse(with_fact(Code::bad_drawing, "word", setting.typed),
           "{} is not one of the settings colour, fill, outline, ink, width, size and label",
           in_quotes(setting.name));
  }
}

std::string styling_in_words(const Styling& styling) {
  std::string text = styling.colour ? ' ' + colour_in_words(*styling.colour) : "";
  if (!styling.shape.empty()) text += ' ' + styling.shape;
  for (const auto& [name, member] : std::span(paints).subspan(1)) {
    if (const std::optional<std::string>& colour = styling.*member)
      text += fmt::format(" {}={}", name, colour_in_words(*colour));
  }
  if (styling.width) text += " width=" + in_decimal(*styling.width);
  if (styling.size) text += " size=" + in_decimal(*styling.size);
  return styling.label ? text + " label=" + quoted_text(*styling.label) : text;
}

// A colour stands before the shape, so after that any word with a # in front starts the comment.
std::string_view look_without_comment(std::string_view value) {
  value = typed_words_without_comment(value);
  bool has_a_shape = false;
  for (const std::string_view word : split_at(value, " \t,")) {
    if (word.find('"') != npos || word.find("“") != npos) break;
    if (word.starts_with('#') && (has_a_shape || !typed_colour(word)))
      return {value.data(), word.data()};
    has_a_shape = has_a_shape || is_a_shape(lower_case(word));
  }
  return value;
}

void parse_look(Statement& statement, Place place) {
  const std::string_view text = std::string_view(place.source->text).substr(place.offset);
  try {
    for (const TypedWord& setting : typed_words_in(look_without_comment(text)))
      add_to_styling(statement.styling, setting);
  } catch (const Refusal& refusal) {
    const std::size_t word = text.find(refusal.diagnostic().fact("word"));
    complain({place.source, place.offset + (word == npos ? 0 : word)},
             refusal.diagnostic().message);
  }
  if (statement.styling.shape.empty())
    complain(place, fmt::format("expected a shape: one of {}", fmt::join(shape_names(), ", ")));
}

}  // namespace nobodyhome::language
