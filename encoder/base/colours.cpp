#include "encoder/base/colours.hpp"

#include <fmt/format.h>

#include <cmath>

#include <numbers>
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

/// Red, green, blue and alpha, each from 0 to 255.
using Channels = std::array<double, 4>;

constexpr auto css_names = std::to_array<Colour>(
    {{"black", "#000000"},     {"white", "#ffffff"},     {"gray", "#808080"},
     {"grey", "#808080"},      {"silver", "#c0c0c0"},    {"red", "#ff0000"},
     {"maroon", "#800000"},    {"orange", "#ffa500"},    {"yellow", "#ffff00"},
     {"gold", "#ffd700"},      {"olive", "#808000"},     {"lime", "#00ff00"},
     {"green", "#008000"},     {"teal", "#008080"},      {"cyan", "#00ffff"},
     {"blue", "#0000ff"},      {"navy", "#000080"},      {"purple", "#800080"},
     {"magenta", "#ff00ff"},   {"pink", "#ffc0cb"},      {"brown", "#a52a2a"},
     {"lightgray", "#d3d3d3"}, {"lightgrey", "#d3d3d3"}, {"darkgray", "#a9a9a9"},
     {"darkgrey", "#a9a9a9"},  {"lightblue", "#add8e6"}, {"lightgreen", "#90ee90"},
     {"violet", "#ee82ee"},    {"none", "#0000"},        {"transparent", "#0000"}});

std::optional<Channels> hexadecimal_channels(std::string_view text) {
  const std::size_t width = text.size() <= 5 ? 1 : 2;
  const std::size_t digits = text.size() - 1;
  if (!text.starts_with('#') || (digits != 3 * width && digits != 4 * width) ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != npos)
    return std::nullopt;
  Channels channels{0, 0, 0, 255};
  for (std::size_t i = 0; i < digits / width; ++i)
    channels.at(i) = std::stoi(std::string(text.substr(1 + i * width, width)), nullptr, 16) *
                     (width == 1 ? 17 : 1);
  return channels;
}

std::optional<Channels> listed_channels(std::string_view text) {
  const std::vector<std::string> words = words_of(text, "(),/");
  if (words.size() < 4 || words.size() > 5 || !is_one_of(words.front(), {"rgb", "rgba"}))
    return std::nullopt;
  Channels channels{0, 0, 0, 255};
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::optional<double> number = parse_decimal(words[i]);
    if (!number) return std::nullopt;
    channels.at(i - 1) = std::clamp(*number * (i == 4 ? 255 : 1), 0.0, 255.0);
  }
  return channels;
}

// Such as oklch(88% 0.08 209 / 0.5). The matrices are those of CSS Color 4.
std::optional<Channels> oklch_channels(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string& word : words_of(text.substr(text.find('(') + 1), "/)")) {
    const std::optional<double> number = parse_decimal(replaced(word, "%", ""));
    if (!number) return std::nullopt;
    numbers.push_back(*number / (word.ends_with('%') ? 100 : 1));
  }
  if (numbers.size() < 3) return std::nullopt;
  const double a = numbers[1] * std::cos(numbers[2] * std::numbers::pi / 180);
  const double b = numbers[1] * std::sin(numbers[2] * std::numbers::pi / 180);
  const double l = std::pow(numbers[0] + 0.39634 * a + 0.21580 * b, 3);
  const double m = std::pow(numbers[0] - 0.10556 * a - 0.06385 * b, 3);
  const double s = std::pow(numbers[0] - 0.08948 * a - 1.29149 * b, 3);
  const auto channel = [](double linear) {
    const double light = linear > 0 ? std::min(linear, 1.0) : 0;
    return 255 * (light < 0.00313 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055);
  };
  return Channels{channel(4.07674 * l - 3.30771 * m + 0.23097 * s),
                  channel(-1.26844 * l + 2.60976 * m - 0.34132 * s),
                  channel(-0.00420 * l - 0.70342 * m + 1.70761 * s),
                  255 * std::clamp(numbers.size() > 3 ? numbers[3] : 1, 0.0, 1.0)};
}

std::string spelt(const Channels& channels) {
  std::string colour = "#";
  for (const double channel : channels) colour += fmt::format("{:02X}", std::lround(channel));
  if (colour.ends_with("00")) return "";
  return colour.ends_with("FF") ? colour.substr(0, 7) : colour;
}

Channels channels_of(std::string_view colour) {
  return hexadecimal_channels(colour).value_or(Channels());
}

}  // namespace

std::optional<std::string> typed_colour(std::string_view word) {
  const std::string name = lower_case(word);
  if (name == "none") return "";
  if (const auto named = std::ranges::find(colours, name, &Colour::first); named != colours.end())
    return std::string(named->second);
  return word.starts_with('#') ? css_colour(word) : std::nullopt;
}

std::string colour_in_words(const std::string& colour) {
  const auto named = std::ranges::find(colours, colour, &Colour::second);
  if (named != colours.end()) return std::string(named->first);
  return colour.empty() ? "none" : colour;
}

std::optional<std::string> css_colour(std::string_view text) {
  std::string plain = lower_case(trimmed(text));
  if (const auto named = std::ranges::find(css_names, plain, &Colour::first);
      named != css_names.end())
    plain = named->second;
  std::optional<Channels> channels =
      plain.starts_with('#') ? hexadecimal_channels(plain) : listed_channels(plain);
  if (plain.starts_with("oklch(")) channels = oklch_channels(plain);
  return channels ? std::optional(spelt(*channels)) : std::nullopt;
}

double opacity_of(std::string_view colour) { return channels_of(colour)[3] / 255; }

std::string faded(std::string_view colour, double factor) {
  Channels channels = channels_of(colour);
  channels[3] *= std::clamp(factor, 0.0, 1.0);
  return spelt(channels);
}

std::string_view common_name_of(std::string_view colour) {
  const Channels channels = channels_of(colour);
  const auto on_white = [&](int i) { return 1 - (1 - channels.at(i) / 255) * channels[3] / 255; };
  const double red = on_white(0);
  const double green = on_white(1);
  const double blue = on_white(2);
  const auto [least, most] = std::minmax({red, green, blue});
  if (most - least < 0.1) return least > 0.96 ? "white" : (most < 0.2 ? "black" : "grey");
  const double radians = std::atan2(std::sqrt(3) * (green - blue), 2 * red - green - blue);
  const double hue = std::fmod(radians * 180 / std::acos(-1) + 360, 360);
  if (hue < 14 || hue >= 345) return least > 0.65 ? "pink" : "red";
  if (hue < 42) return most < 0.7 ? "brown" : "orange";
  // Each name holds up to this hue, in degrees.
  constexpr auto bands = std::to_array<std::pair<double, std::string_view>>(
      {{68, "yellow"}, {160, "green"}, {185, "teal"}, {252, "blue"}, {295, "purple"}});
  const auto band = std::ranges::find_if(bands, [&](const auto& one) { return hue < one.first; });
  return band == bands.end() ? "pink" : band->second;
}

}  // namespace nobodyhome
