#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace nobodyhome {

/// A name that a setter may type, and its value.
using Colour = std::pair<std::string_view, std::string_view>;
inline constexpr auto colours = std::to_array<Colour>(
    {{"black", "#000000"},  {"white", "#FFFFFF"},   {"grey", "#A0A0A0"},   {"gray", "#A0A0A0"},
     {"red", "#E0504A"},    {"orange", "#F29A38"},  {"yellow", "#E8D030"}, {"gold", "#D4AF37"},
     {"green", "#48B860"},  {"lime", "#A4D83C"},    {"olive", "#8A9A30"},  {"teal", "#2FA8A0"},
     {"cyan", "#40C8E0"},   {"blue", "#4F8FE0"},    {"navy", "#304A9C"},   {"purple", "#9060D0"},
     {"violet", "#B48CE8"}, {"magenta", "#D040B0"}, {"pink", "#F29AC8"},   {"brown", "#9A6A3C"}});

}  // namespace nobodyhome
