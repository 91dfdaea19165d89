#include "encoder/formats/fpuzzles/free_drawings.hpp"

#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/puzzle/canvas.hpp"

namespace nobodyhome {
namespace {

// Takes the fields that we would write the same out of an entry.
class EntryFields {
 public:
  explicit EntryFields(const Json& entry) : rest_(entry.is_object() ? entry : Json::object()) {}

  Json take(const char* name) {
    Json value = rest_.value(name, Json());
    rest_.erase(name);
    return value;
  }

  double size(const char* name, double otherwise) {
    const Json value = take(name);
    return value.is_number() ? std::clamp(value.get<double>(), 0.0, double{max_size}) : otherwise;
  }

  [[nodiscard]] bool is_faded(const char* name) const {
    return is_faded_by_sudokupad(spelling_of(name));
  }

  /// One that is faded, or is not understood and shows as grey, stays among the rest.
  std::string colour(const char* name, const std::string& otherwise, bool fades = false) {
    if (!rest_.contains(name)) return otherwise;
    const std::optional<std::string> known = css_colour(spelling_of(name));
    if (known && !fades) rest_.erase(name);
    return faded(known.value_or("#808080"), fades ? 0.5 : 1);
  }

  [[nodiscard]] std::string rest() const { return rest_.empty() ? "" : rest_.dump(); }

 private:
  [[nodiscard]] std::string spelling_of(const char* name) const {
    return rest_.contains(name) && rest_[name].is_string() ? text_of(rest_[name]) : "";
  }

  Json rest_;
};

Cells cells_among(const Json& names) {
  Cells cells;
  for (const Json& name : names) {
    const auto cell = name.is_string() ? parse_cell(text_of(name)) : std::nullopt;
    if (cell && std::max(cell->row, cell->column) <= 2 * max_size) cells.push_back(*cell);
  }
  return cells;
}

Drawings lines_in(EntryFields& fields, Drawing line) {
  line.colour = fields.colour("outlineC", line.colour);
  line.width = fields.size("width", fpuzzles_line_scale * line.width) / fpuzzles_line_scale;
  const Json paths = fields.take("lines");
  line.foreign = fields.rest();
  Drawings lines;
  for (const Json& path : paths) {
    line.points.clear();
    std::ranges::transform(cells_among(path), std::back_inserter(line.points), centre_of);
    if (!line.points.empty()) lines.push_back(line);
  }
  return lines;
}

}  // namespace

Drawings drawings_in(std::string_view key, const Json& entry) {
  using enum Drawing::Shape;
  EntryFields fields(entry);
  Drawing drawing = Drawing::of(
      static_cast<Drawing::Shape>(std::ranges::find(drawing_shapes, key) - drawing_shapes.begin()));
  drawing.is_imported = true;
  if (drawing.shape == line) return lines_in(fields, drawing);
  const Cells cells = cells_among(fields.take("cells"));
  if (const Json value = fields.take("value"); value.is_string() || value.is_number())
    drawing.label.text = text_of(value);
  if (cells.empty() || (drawing.shape == text && drawing.label.text.empty())) return {};
  drawing.label.ink = fields.colour("fontC", drawing.label.ink);
  if (drawing.shape == cage) {
    drawing.cells = cells;
    drawing.colour = fields.colour("outlineC", drawing.colour);
  } else {
    drawing.points = {middle_of(cells)};
    if (const Json angle = fields.take("angle"); angle.is_number())
      drawing.angle = std::fmod(angle.get<double>(), 360);
  }
  if (drawing.shape == text) drawing.label.size = font_of_fpuzzles_text(fields.size("size", 1));
  if (drawing.shape == circle || drawing.shape == rectangle) {
    const double width = fields.size("width", drawing.box().x);
    drawing.size = {width, fields.size("height", width)};
    const bool fades = fields.is_faded("baseC");
    drawing.fill = fields.colour("baseC", drawing.fill, fades);
    drawing.colour = fields.colour("outlineC", drawing.colour, fades);
    drawing.width = 1 / sudokupad_pixels;
    if (!drawing.label.text.empty()) drawing.label.size = sudokupad_font;
  }
  drawing.foreign = fields.rest();
  return {drawing};
}

Drawing shade_in(Cell cell, const std::string& field, const Json& value) {
  EntryFields fields(Json{{"c", value.is_array() ? value.front() : value}});
  Drawing shade = Drawing::of(Drawing::Shape::shade);
  shade.cells = {cell};
  shade.fill = fields.colour("c", "", fields.is_faded("c"));
  shade.is_imported = true;
  shade.foreign = Json{{field, value}}.dump();
  return shade;
}

void add_imported_drawing(OrderedJson& root, const Drawing& drawing) {
  const OrderedJson foreign = OrderedJson::parse(drawing.foreign.empty() ? "{}" : drawing.foreign);
  if (drawing.shape != Drawing::Shape::shade) return add_drawing(root, drawing, foreign);
  root["grid"][drawing.cells.front().row - 1][drawing.cells.front().column - 1].update(foreign);
}

}  // namespace nobodyhome
