#pragma once

#include <array>

#include "encoder/puzzle/look.hpp"

namespace nobodyhome::language {

/// A shape that a `looks:` line may name, with its usual colour.
struct ShapeWord {
  std::string_view word;
  Look look;
};

inline constexpr auto shape_words = std::to_array<ShapeWord>({
    {"line", {Look::Style::line, "#A0A0A0"}},
    {"cage", {Look::Style::cage, "#000000"}},
    {"dot", {Look::Style::dots, "#A0A0A0"}},
    {"circle", {Look::Style::circles, "#555555"}},
    {"square", {Look::Style::squares, "#555555"}},
    {"shade", {Look::Style::shading, "#A0A0A0"}},
    {"outside", {Look::Style::none, "#000000"}},
    {"arrow", {Look::Style::own_arrow, "#555555"}},
    {"back-arrow", {Look::Style::back_arrow, "#555555"}},
    {"pointer", {Look::Style::pointer, "#000000"}},
    {"thermo", {Look::Style::thermometer, "#CFCFCF"}},
    {"between", {Look::Style::line_between_circles, "#8A8A8A"}},
});

}  // namespace nobodyhome::language
