#include "encoder/puzzle/look.hpp"

#include "encoder/base/strings.hpp"

namespace nobodyhome {

Look look_called(std::string_view word, bool is_outside) {
  using Style = Look::Style;
  Look look = std::ranges::find(shape_words, word, &ShapeWord::word)->look;
  if (!is_outside || is_one_of(word, {"arrow", "back-arrow", "pointer"})) return look;
  look.style = is_one_of(word, {"circle", "dot"}) ? Style::circle_outside : Style::number_outside;
  if (word == "square") look.style = Style::square_outside;
  return look;
}

void Styling::update(const Styling& other) {
  if (!other.shape.empty()) shape = other.shape;
  for (const auto text :
       {&Styling::colour, &Styling::fill, &Styling::outline, &Styling::ink, &Styling::label}) {
    if (other.*text) this->*text = other.*text;
  }
  if (other.width) width = other.width;
  if (other.size) size = other.size;
  is_hidden = is_hidden || other.is_hidden;
}

}  // namespace nobodyhome
