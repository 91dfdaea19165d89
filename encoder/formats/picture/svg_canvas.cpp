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

// SVG 1.1 has no colours with opacity, so that is split off.
std::string paint(std::string_view attribute, std::string_view colour) {
  if (colour.empty()) return fmt::format(R"( {}="none")", attribute);
  std::string text = fmt::format(R"( {}="{}")", attribute, escaped(colour.substr(0, 7)));
  if (colour.size() <= 7) return text;
  return fmt::format(R"({} {}-opacity="{:.2f}")", text, attribute, opacity_of(colour));
}

std::string stroke_of(const Drawing& drawing) {
  if (drawing.colour.empty()) return "";
  std::string text =
      paint("stroke", drawing.colour) + fmt::format(R"( stroke-width="{}")", px(drawing.width));
  std::vector<std::string> dashes(drawing.dashes.size());
  std::ranges::transform(drawing.dashes, dashes.begin(), px);
  if (dashes.empty()) return text;
  return fmt::format(R"({} stroke-dasharray="{}" stroke-dashoffset="{}")", text,
                     joined(dashes, " "), px(drawing.dash_offset));
}

std::string turned_by(double angle, Point centre) {
  return angle == 0 ? ""
                    : fmt::format(R"svg( transform="rotate({} {} {})")svg", in_decimal(angle),
                                  px(centre.x), px(centre.y));
}

}  // namespace

void SvgCanvas::draw(const Drawing& drawing) {
  if (drawing.covers_cells()) return cage(drawing);
  if (drawing.shape == Drawing::Shape::arrow) {
    Drawing shaft = drawing;
    shaft.points.back() = head_of(drawing)[1];
    path(shaft);
    return path(line_through(head_of(drawing), drawing.width, drawing.colour));
  }
  if (drawing.is_a_path()) return path(drawing);
  if (!drawing.fill.empty() || !drawing.colour.empty()) box(drawing);
  text(drawing.label_centre(), drawing.label, drawing.angle);
}

void SvgCanvas::path(const Drawing& line) {
  std::string data;
  for (const Point point : line.points)
    data += fmt::format("{}{} {}", data.empty() ? 'M' : 'L', px(point.x), px(point.y));
  // A lone point shows as a dot only if it is a line of no length.
  if (line.points.size() == 1) data += "l0.01 0";
  if (line.shape == Drawing::Shape::polygon) data += 'Z';
  body_ += fmt::format("<path d=\"{}\"{}{} stroke-linecap=\"{}\" stroke-linejoin=\"{}\"/>\n", data,
                       paint("fill", line.fill), stroke_of(line),
                       svg_line_caps.at(static_cast<std::size_t>(line.ends)),
                       line.has_sharp_corners ? "miter" : "round");
}

void SvgCanvas::box(const Drawing& shape) {
  const double outline = shape.colour.empty() ? 0 : shape.width;
  const Point size{std::max(shape.box().x - outline, 0.0), std::max(shape.box().y - outline, 0.0)};
  const Point corner = shape.points.front() - 0.5 * size;
  body_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}")", px(corner.x), px(corner.y),
                       px(size.x), px(size.y));
  const double radius =
      shape.shape == Drawing::Shape::circle ? std::min(size.x, size.y) / 2 : shape.radius;
  if (radius > 0) body_ += fmt::format(R"( rx="{0}" ry="{0}")", px(radius));
  body_ += turned_by(shape.angle, shape.points.front()) + paint("fill", shape.fill) +
           stroke_of(shape) + "/>\n";
}

void SvgCanvas::cage(const Drawing& cage) {
  const bool is_a_border = cage.shape == Drawing::Shape::border;
  Drawing line = line_through({}, is_a_border ? 0.055 : 0.02, cage.colour);
  line.ends = is_a_border ? Drawing::Ends::square : Drawing::Ends::flat;
  line.has_sharp_corners = true;
  if (!is_a_border) line.dashes = {0.07, 0.05};
  for (std::vector<Point>& outline : outlines_of(cage.cells, is_a_border ? 0 : 0.08)) {
    line.points = std::move(outline);
    path(line);
  }
  if (cage.label.text.empty()) return;
  constexpr double size = 0.24;
  const double width =
      0.58 * size * static_cast<double>(code_points(cage.label.text).value_or(U"").size());
  const Point start = centre_of(std::ranges::min(cage.cells)) - Point{0.45, 0.34};
  box({.shape = Drawing::Shape::rectangle,
       .points = {start + Point{width / 2, 0}},
       .colour = "",
       .fill = white,
       .size = Point{width + 0.03, size}});
  text(start, {.text = cage.label.text,
               .ink = cage.label.ink,
               .size = size,
               .align = Lettering::Align::left});
}

void SvgCanvas::text(Point at, const Lettering& label, double angle) {
  // Not every viewer knows dominant-baseline, so the baseline is placed by hand.
  constexpr std::array baselines{0.8, 0.36, 0.09};
  std::string attributes = fmt::format(R"( font-size="{}"{}{} text-anchor="{}")", px(label.size),
                                       turned_by(angle, at), paint("fill", label.ink),
                                       svg_text_anchors.at(static_cast<std::size_t>(label.align)));
  if (label.halo && !label.halo->empty())
    attributes += fmt::format(R"({} stroke-width="{}" paint-order="stroke")",
                              paint("stroke", *label.halo), px(label.halo_width.value_or(0.03)));
  const std::vector<std::string_view> lines = split_at(label.text, "\n");
  double y = at.y + label.size * (baselines.at(static_cast<std::size_t>(label.anchor)) -
                                  0.45 * static_cast<double>(lines.size() - 1));
  for (const std::string_view line : lines) {
    if (!line.empty())
      body_ += fmt::format("<text x=\"{}\" y=\"{}\"{}>{}</text>\n", px(at.x), px(y), attributes,
                           escaped(line));
    y += 0.9 * label.size;
  }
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
