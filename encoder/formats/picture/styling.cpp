#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {
namespace {

constexpr const char* dark_grey = "#555555";

bool is_a_stroke(const Figure& figure) {
  using enum FigureKind;
  return figure.kind == line || figure.kind == arrow || figure.kind == wall || figure.kind == door;
}

bool is_a_shape(const Figure& figure) {
  using enum FigureKind;
  return figure.kind == circle || figure.kind == square || figure.kind == pill;
}

bool is_white(const std::string& colour) {
  return opacity_of(colour) > 0 && common_name_of(colour) == "white";
}

void outline_what_is_white(Figure& figure) {
  if (figure.kind == FigureKind::shade && is_white(figure.fill))
    figure = {Role::shape, FigureKind::square, figure.cells, 0.9, white};
  if (is_a_stroke(figure) && is_white(figure.outline)) {
    figure.casing = dark_grey;
  } else if (is_white(figure.outline) || (figure.outline.empty() && is_a_shape(figure))) {
    if (is_a_shape(figure)) figure.fill = white;
    figure.outline = figure.kind == FigureKind::cage ? "#B4B4B4" : black;
  }
  if (is_white(figure.ink)) figure.ink = black;
}

}  // namespace

void apply_styling(const Styling& styling, Figures& figures) {
  const bool has_a_stroke = std::ranges::any_of(figures, is_a_stroke);
  const bool has_a_shape = std::ranges::any_of(figures, is_a_shape);
  for (Figure& figure : figures) {
    if (styling.colour && is_white(*styling.colour)) outline_what_is_white(figure);
    if (styling.fill && (is_a_shape(figure) || figure.kind == FigureKind::shade ||
                         figure.kind == FigureKind::cage)) {
      figure.fill = *styling.fill;
      if (opacity_of(figure.fill) == 1 && common_name_of(figure.fill) == "black")
        figure.ink = white;
    }
    if (styling.outline && !(is_a_stroke(figure) && has_a_shape) && figure.kind != FigureKind::text)
      (is_a_stroke(figure) ? figure.casing : figure.outline) = *styling.outline;
    if (styling.ink) figure.ink = *styling.ink;
    if (styling.width && is_a_stroke(figure)) figure.size = *styling.width;
    if (styling.width && !has_a_stroke) figure.stroke = *styling.width;
    if (styling.size && (has_a_shape ? is_a_shape(figure) : figure.kind == FigureKind::text))
      figure.size = *styling.size;
  }
}

}  // namespace nobodyhome
