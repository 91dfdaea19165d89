#include "encoder/formats/picture/svg_canvas.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

constexpr double pixels_per_cell = 60;

std::string px(double cells) { return fmt::format("{:.5g}", cells * pixels_per_cell); }

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(c) != npos;
    safe += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return safe;
}

// Takes #RGB, #RRGGBB and #RRGGBBAA. SVG 1.1 has no colours with opacity, so that is split off.
std::string paint(std::string_view attribute, std::string_view colour) {
  const bool is_hex =
      colour.starts_with('#') && colour.find_first_not_of("0123456789abcdefABCDEF", 1) == npos;
  if (!is_hex) return fmt::format(R"( {}="{}")", attribute, colour.empty() ? "none" : "#808080");
  std::string text = fmt::format(R"( {}="{}")", attribute, colour.substr(0, 7));
  if (colour.size() == 9) {
    text += fmt::format(R"( {}-opacity="{:.2f}")", attribute,
                        std::stoi(std::string(colour.substr(7)), nullptr, 16) / 255.0);
  }
  return text;
}

std::string turned_by(int angle, Point centre) {
  return angle == 0 ? ""
                    : fmt::format(R"svg( transform="rotate({} {} {})")svg", angle, px(centre.x),
                                  px(centre.y));
}

}  // namespace

void SvgCanvas::strokes(const std::vector<Path>& paths, double width, std::string_view colour,
                        Ends ends) {
  std::string data;
  for (const Path& path : paths) {
    for (const Point& point : path)
      data += fmt::format("{}{} {}", &point == path.data() ? 'M' : 'L', px(point.x), px(point.y));
    // A lone point shows as a dot only if it is a line of no length.
    if (path.size() == 1) data += "l0.01 0";
  }
  std::string_view style = R"(stroke-linecap="round" stroke-linejoin="round")";
  if (ends == Ends::square) style = R"(stroke-linecap="square")";
  if (ends == Ends::dashed) style = R"(stroke-dasharray="4 3")";
  body_ += fmt::format("<path d=\"{}\" fill=\"none\"{} stroke-width=\"{}\" {}/>\n", data,
                       paint("stroke", colour), px(width), style);
}

void SvgCanvas::box(Point centre, Point size, double rounding, std::string_view fill,
                    std::string_view outline, int angle) {
  const Point corner = centre - 0.5 * size;
  body_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}")", px(corner.x), px(corner.y),
                       px(size.x), px(size.y));
  if (rounding > 0)
    body_ +=
        fmt::format(R"( rx="{}" ry="{}")", px(rounding * size.x / 2), px(rounding * size.y / 2));
  body_ += turned_by(angle, centre) + paint("fill", fill) +
           (outline.empty() ? "" : paint("stroke", outline) + R"( stroke-width="1.6")") + "/>\n";
}

void SvgCanvas::polygon(const Path& corners, std::string_view fill, std::string_view outline) {
  std::string points;
  for (const Point corner : corners)
    points += fmt::format("{}{},{}", points.empty() ? "" : " ", px(corner.x), px(corner.y));
  body_ += fmt::format("<polygon points=\"{}\"{}{} stroke-width=\"1.6\"/>\n", points,
                       paint("fill", fill), paint("stroke", outline));
}

void SvgCanvas::text(Point at, double size, std::string_view colour, std::string_view text,
                     int angle) {
  // Not every viewer knows dominant-baseline, so the baseline is placed by hand.
  constexpr double half_digit_height = 0.36;
  body_ +=
      fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{} text-anchor=\"middle\">{}</text>\n",
                  px(at.x), px(at.y + half_digit_height * size), px(size),
                  turned_by(angle, at) + paint("fill", colour), escaped(text));
}

std::string SvgCanvas::document(Point top_left, Point bottom_right, std::string_view title) const {
  const Point size = bottom_right - top_left;
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}" font-family="Helvetica, Arial, sans-serif">
<title>{4}</title>
<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="#FFFFFF"/>
{5}</svg>
)",
                     px(top_left.x), px(top_left.y), px(size.x), px(size.y), escaped(title), body_);
}

}  // namespace nobodyhome
