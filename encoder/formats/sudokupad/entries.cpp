#include <fmt/format.h>

#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/formats/sudokupad/parts.hpp"

namespace nobodyhome::sudokupad {
namespace {

// A whole number is written without a point, which keeps the link short.
OrderedJson pixels(double cells) {
  return json_number(std::round(100 * sudokupad_pixels * cells) / 100);
}
OrderedJson pair_for(Point point) { return {json_number(point.y), json_number(point.x)}; }
std::string or_none(const std::string& colour) { return colour.empty() ? "none" : colour; }

void set_layer(OrderedJson& entry, Drawing::Layer layer, Drawing::Layer usual) {
  if (layer != usual) entry["target"] = layer_names.at(static_cast<std::size_t>(layer));
}

void set_dashes(OrderedJson& entry, const Drawing& drawing) {
  if (drawing.dashes.empty()) return;
  std::vector<std::string> lengths;
  for (const double dash : drawing.dashes) lengths.push_back(pixels(dash).dump());
  entry["stroke-dasharray"] = joined(lengths, ",");
  if (drawing.dash_offset != 0) entry["stroke-dashoffset"] = pixels(drawing.dash_offset);
}

OrderedJson path_entry(const Drawing& path) {
  OrderedJson entry{{"wayPoints", OrderedJson::array()},
                    {"color", or_none(path.colour)},
                    {"thickness", pixels(path.width)}};
  for (const Point point : path.points) entry["wayPoints"].push_back(pair_for(point));
  set_layer(entry, path.layer, Drawing::Layer::lines);
  if (path.shape == Drawing::Shape::arrow) {
    // A length of 0 would stand for the usual one.
    entry["headLength"] = json_number(std::max(path.head, 0.001));
    return entry;
  }
  if (path.shape == Drawing::Shape::polygon || path.points.size() == 1)
    entry["wayPoints"].push_back(pair_for(path.points.front()));
  // A line of exactly 1 is drawn as 2.
  if (entry["thickness"] == 1) entry["thickness"] = 1.001;
  if (!path.fill.empty()) entry["fill"] = path.fill;
  if (path.ends != Drawing::Ends::round)
    entry["stroke-linecap"] = svg_line_caps.at(static_cast<std::size_t>(path.ends));
  if (path.has_sharp_corners) entry["stroke-linejoin"] = "miter";
  set_dashes(entry, path);
  return entry;
}

void set_lettering(OrderedJson& entry, const Lettering& label) {
  entry["text"] = label.text;
  entry["fontSize"] = pixels(label.size - 4 / sudokupad_pixels);
  if (label.ink != black) entry["color"] = or_none(label.ink);
  if (label.halo) entry["stroke"] = or_none(*label.halo);
  if (label.halo_width) entry["stroke-width"] = pixels(*label.halo_width);
  if (label.align != Lettering::Align::centre)
    entry["text-anchor"] = svg_text_anchors.at(static_cast<std::size_t>(label.align));
  if (label.anchor != Lettering::Anchor::middle)
    entry["dominant-baseline"] = label.anchor == Lettering::Anchor::top ? "hanging" : "alphabetic";
}

// The player drops a border that is spelt as the fill is.
std::string spelt_apart(const std::string& outline, const std::string& fill) {
  if (outline != unfaded_spelling(fill)) return outline;
  const auto channel = [&](std::size_t i) { return std::stoi(outline.substr(i, 2), nullptr, 16); };
  return fmt::format("rgba({},{},{},{})", channel(1), channel(3), channel(5),
                     in_decimal(opacity_of(outline)));
}

OrderedJson shape_entry(const Drawing& shape) {
  OrderedJson entry{{"center", pair_for(shape.points.front())},
                    {"width", json_number(shape.box().x)},
                    {"height", json_number(shape.box().y)}};
  // With `true`, a dot that has a text is taken for a kropki dot, and its text is drawn smaller.
  if (shape.shape == Drawing::Shape::circle || shape.radius > 0)
    entry["rounded"] = shape.label.text.empty() ? OrderedJson(true) : OrderedJson(1);
  if (shape.radius > 0) entry["roundedRadius"] = pixels(shape.radius);
  if (shape.angle != 0) entry["angle"] = json_number(shape.angle);
  if (!shape.fill.empty()) entry["backgroundColor"] = unfaded_spelling(shape.fill);
  const bool blends_in =
      shape.colour == shape.fill && opacity_of(shape.fill) == 1 && shape.dashes.empty();
  if (!shape.colour.empty() && pixels(shape.width) != 0 && !blends_in)
    entry.update({{"borderColor", spelt_apart(shape.colour, shape.fill)},
                  {"thickness", pixels(shape.width)}});
  set_dashes(entry, shape);
  if (!shape.label.text.empty()) set_lettering(entry, shape.label);
  return entry;
}

OrderedJson cage_entry(const Drawing& cage) {
  OrderedJson entry{{"cells", pairs_of(cage.cells)}, {"unique", false}};
  if (cage.shape == Drawing::Shape::border) entry["style"] = "box";
  if (!cage.label.text.empty()) entry["value"] = as_cage_label(cage.label.text);
  if (cage.colour != black) entry["outlineC"] = or_none(cage.colour);
  if (cage.label.ink != black) entry["fontC"] = or_none(cage.label.ink);
  return entry;
}

}  // namespace

OrderedJson pairs_of(const Cells& cells) {
  OrderedJson pairs = OrderedJson::array();
  for (const Cell cell : cells) pairs.push_back({cell.row - 1, cell.column - 1});
  return pairs;
}

void add_entry(OrderedJson& root, const Drawing& drawing) {
  using enum Drawing::Layer;
  if (drawing.covers_cells()) return root["cages"].push_back(cage_entry(drawing));
  if (drawing.is_a_path())
    return root[drawing.shape == Drawing::Shape::arrow ? "arrows" : "lines"].push_back(
        path_entry(drawing));
  OrderedJson entry = shape_entry(drawing);
  set_layer(entry, drawing.layer, drawing.layer == under ? under : over);
  root[drawing.layer == under ? "underlays" : "overlays"].push_back(std::move(entry));
}

}  // namespace nobodyhome::sudokupad
