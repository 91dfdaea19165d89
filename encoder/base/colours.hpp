#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// A colour is #RRGGBB or #RRGGBBAA in capitals, or empty for none.

namespace nobodyhome {

inline constexpr const char* white = "#FFFFFF";
inline constexpr const char* black = "#000000";

/// A name that a setter may type, and its value.
using Colour = std::pair<std::string_view, std::string_view>;
inline constexpr auto colours = std::to_array<Colour>(
    {{"black", black},      {"white", white},       {"grey", "#A0A0A0"},   {"gray", "#A0A0A0"},
     {"red", "#E0504A"},    {"orange", "#F29A38"},  {"yellow", "#E8D030"}, {"gold", "#D4AF37"},
     {"green", "#48B860"},  {"lime", "#A4D83C"},    {"olive", "#8A9A30"},  {"teal", "#2FA8A0"},
     {"cyan", "#40C8E0"},   {"blue", "#4F8FE0"},    {"navy", "#304A9C"},   {"purple", "#9060D0"},
     {"violet", "#B48CE8"}, {"magenta", "#D040B0"}, {"pink", "#F29AC8"},   {"brown", "#9A6A3C"}});

/// Reads a colour as a setter types it: one of those names, "none", or 3, 4, 6 or 8 hexadecimal
/// digits after a #.
std::optional<std::string> typed_colour(std::string_view word);
/// The other way round.
std::string colour_in_words(const std::string& colour);

/// Reads a colour as other programs store it: hexadecimal, rgb(), oklch(), or a basic name of CSS.
/// One that is wholly transparent becomes none.
std::optional<std::string> css_colour(std::string_view text);

/// From 0 to 1.
double opacity_of(std::string_view colour);
/// With its opacity multiplied by the factor.
std::string faded(std::string_view colour, double factor);

/// What a player would call it, as it shows on white.
std::string_view common_name_of(std::string_view colour);

}  // namespace nobodyhome
