#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokumaker/cosmetics.hpp"

namespace nobodyhome::sudokumaker {
namespace {

const char* name_of_layer(Drawing::Layer layer) {
  if (layer == Drawing::Layer::under) return "background";
  if (layer == Drawing::Layer::grid) return "grid";
  return layer >= Drawing::Layer::over ? "foreground" : "default";
}

// Drawings that follow each other in one style share an entry.
OrderedJson& entry_like(OrderedJson& entries, const OrderedJson& head) {
  if (entries.empty() || entries.back()["type"] != head["type"] ||
      entries.back().value("style", OrderedJson()) != head.value("style", OrderedJson()))
    entries.push_back(head);
  return entries.back();
}

void add_line(OrderedJson& entries, const std::vector<Point>& points, double width,
              const Drawing& of) {
  OrderedJson style{{"thickness", json_number(width)},
                    {"color", spelling_of(of.colour.empty() ? of.fill : of.colour)}};
  if (of.layer != Drawing::Layer::lines) style["layer"] = name_of_layer(of.layer);
  OrderedJson line = OrderedJson::array();
  for (const Point point : points)
    line.push_back({{"x", json_number(point.x)}, {"y", json_number(point.y)}});
  entry_like(entries, {{"type", 2000}, {"style", style}})["lines"].push_back(std::move(line));
}

void add_symbol(OrderedJson& entries, const Drawing& drawing, OrderedJson form) {
  form["angle"] = json_number(drawing.angle);
  OrderedJson& entry = entry_like(
      entries,
      {{"type", 2002}, {"params", OrderedJson::array()}, {"symbols", OrderedJson::array()}});
  OrderedJson& forms = entry["params"];
  // Only the latest are searched, so that many different ones take no quadratic time.
  constexpr std::ptrdiff_t most_compared = 50;
  const auto index =
      std::find(forms.end() - std::min(std::ssize(forms), most_compared), forms.end(), form) -
      forms.begin();
  if (index == std::ssize(forms)) forms.push_back(std::move(form));
  const Point at = drawing.points.front();
  entry["symbols"].push_back(
      {json_number(at.x), json_number(at.y), index, name_of_layer(drawing.layer)});
}

void add_shape(OrderedJson& entries, const Drawing& shape) {
  const double outline = shape.colour.empty() ? 0 : shape.width;
  const Point size{std::max(shape.box().x - outline, 0.0), std::max(shape.box().y - outline, 0.0)};
  OrderedJson form = shape.shape == Drawing::Shape::circle
                         ? OrderedJson{{"type", "ellipse"},
                                       {"rx", json_number(size.x / 2)},
                                       {"ry", json_number(size.y / 2)}}
                         : OrderedJson{{"type", "rectangle"},
                                       {"width", json_number(size.x)},
                                       {"height", json_number(size.y)}};
  form.update({{"fill", spelling_of(shape.fill)},
               {"stroke", spelling_of(shape.colour)},
               {"strokeWidth", json_number(outline)}});
  if (shape.shape != Drawing::Shape::text) add_symbol(entries, shape, std::move(form));
  const Lettering& label = shape.label;
  if (label.text.empty()) return;
  add_symbol(entries, shape,
             {{"type", "text"},
              {"text", label.text},
              {"size", json_number(label.size)},
              {"fill", spelling_of(label.ink)},
              {"stroke", spelling_of(label.halo.value_or(""))},
              {"strokeWidth", json_number(label.halo_width.value_or(0))}});
}

void add_drawing(OrderedJson& entries, const Drawing& drawing, const Layout& layout) {
  using enum Drawing::Shape;
  const auto is_inside = [&](Cell cell) { return layout.bounds().contains(cell); };
  if (drawing.shape == cage && std::ranges::all_of(drawing.cells, is_inside)) {
    const OrderedJson style{{"text", {{"color", spelling_of(drawing.label.ink)}}},
                            {"cage", {{"color", spelling_of(drawing.colour)}}}};
    const bool reads_as_fog = lower_case(drawing.label.text) == "foglight";
    entry_like(entries, {{"type", 2001}, {"style", style}})["cages"].push_back(
        {{"value", (reads_as_fog ? "\u2060" : "") + drawing.label.text},
         {"cells", ids_of(drawing.cells, layout)}});
  } else if (drawing.covers_cells()) {
    for (const std::vector<Point>& outline :
         outlines_of(drawing.cells, drawing.shape == cage ? 0.08 : 0))
      add_line(entries, outline, drawing.shape == cage ? 0.02 : 0.05, drawing);
  } else if (drawing.is_a_path()) {
    std::vector<Point> points = drawing.points;
    if (drawing.shape == polygon) points.push_back(drawing.points.front());
    add_line(entries, points, drawing.width, drawing);
    if (drawing.shape == arrow) add_line(entries, head_of(drawing), drawing.width, drawing);
  } else {
    add_shape(entries, drawing);
  }
}

}  // namespace

OrderedJson ids_of(const Cells& cells, const Layout& layout) {
  OrderedJson ids = OrderedJson::array();
  for (const Cell cell : cells) ids.push_back(layout.offset(cell));
  return ids;
}

std::string spelling_of(const std::string& colour) {
  if (colour.empty()) return "#ffffff00";
  return lower_case(opacity_of(colour) == 1 ? colour + "FF" : colour);
}

int add_drawings(OrderedJson& entries, const Drawings& drawings, const Layout& layout) {
  int rough = 0;
  for (const Drawing& drawing : drawings) {
    add_drawing(entries, drawing, layout);
    if (!drawing.dashes.empty() || (drawing.is_a_path() && !drawing.fill.empty()) ||
        drawing.radius > 0 || drawing.label.align != Lettering::Align::centre ||
        drawing.label.anchor != Lettering::Anchor::middle)
      ++rough;
  }
  return rough;
}

void add_fog(OrderedJson& entries, const Document& document) {
  if (!document.fog()) return;
  const Layout& layout = document.layout;
  const Cells lit = document.lit_with_holes();
  entries.push_back({{"type", 4000}, {"cells", ids_of(lit, layout)}});
  if (document.fog_lifts_as_usual()) return;
  OrderedJson entry{{"type", 4001},
                    {"patterns", document.fog_lifts().patterns},
                    {"triggers", OrderedJson::array()},
                    {"effects", OrderedJson::array()}};
  for (int number = 0; const Reveal* reveal : document.all<Reveal>()) {
    const std::string label = std::to_string(++number);
    entry["triggers"].push_back({{"label", label}, {"cells", ids_of(reveal->placed, layout)}});
    entry["effects"].push_back({{"label", label}, {"cells", ids_of(reveal->lit, layout)}});
  }
  entries.push_back(std::move(entry));
}

}  // namespace nobodyhome::sudokumaker
