#include "encoder/formats/fpuzzles/free_drawings.hpp"

#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/keys.hpp"

namespace nobodyhome {
namespace {

// f-puzzles draws a line half as wide as it says, and a letter two thirds as high.
constexpr double line_scale = 2;
constexpr double text_scale = 1.5;
constexpr const char* no_colour = "#FFFFFF00";

// Takes the fields that it understands out of an entry.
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
  /// One that is no hexadecimal colour stays among the rest, and shows as grey.
  std::string colour(const char* name, const std::string& otherwise) {
    if (!rest_.contains(name)) return otherwise;
    std::string text = rest_[name].is_string() ? rest_[name].get<std::string>() : "";
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::toupper(c); });
    if (text.size() == 4 || text.size() == 5) {
      for (std::size_t i = text.size() - 1; i > 0; --i) text.insert(i, 1, text[i]);
    }
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        text.find_first_not_of("0123456789ABCDEF", 1) != npos)
      return "#808080";
    rest_.erase(name);
    return text == no_colour ? "" : text;
  }
  [[nodiscard]] std::string rest() const { return rest_.empty() ? "" : rest_.dump(); }

 private:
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

Cell cell_around(Point point) {
  return {std::max(static_cast<int>(std::floor(point.y)) + 1, 0),
          std::max(static_cast<int>(std::floor(point.x)) + 1, 0)};
}

double to_thousandths(double size) { return std::round(1000 * size) / 1000; }

}  // namespace

std::vector<Drawing> drawings_in(std::string_view key, const Json& entry) {
  using enum Drawing::Shape;
  EntryFields fields(entry);
  Drawing drawing{
      static_cast<Drawing::Shape>(std::ranges::find(drawing_shapes, key) - drawing_shapes.begin())};
  drawing.is_imported = fields.take(decoration_by_us) != own_key;
  if (drawing.shape != text) drawing.colour = fields.colour("outlineC", drawing.colour);
  if (drawing.shape == line) {
    drawing.width = fields.size("width", line_scale * drawing.width) / line_scale;
    const Json paths = fields.take("lines");
    drawing.foreign = fields.rest();
    std::vector<Drawing> lines;
    for (const Json& path : paths) {
      drawing.points.clear();
      std::ranges::transform(cells_among(path), std::back_inserter(drawing.points), centre_of);
      if (!drawing.points.empty()) lines.push_back(drawing);
    }
    return lines;
  }
  const Cells cells = cells_among(fields.take("cells"));
  if (cells.empty()) return {};
  if (const Json value = fields.take("value"); value.is_string() || value.is_number())
    drawing.text = text_of(value);
  drawing.ink = fields.colour("fontC", drawing.ink);
  if (drawing.shape == cage) {
    drawing.cells = cells;
  } else {
    drawing.points = {middle_of(cells)};
    if (const Json angle = fields.take("angle"); angle.is_number())
      drawing.angle = std::fmod(angle.get<double>(), 360);
    drawing.size.x = drawing.shape == text ? fields.size("size", 1) / text_scale
                                           : fields.size("width", drawing.size.x);
    drawing.size.y = drawing.shape == text ? drawing.size.x : fields.size("height", drawing.size.x);
    if (drawing.shape != text) drawing.fill = fields.colour("baseC", drawing.fill);
  }
  drawing.foreign = fields.rest();
  return {drawing};
}

Drawing shade_in(Cell cell, const std::string& field, const Json& value) {
  EntryFields fields(Json{{field, value}});
  Drawing shade{.shape = Drawing::Shape::shade,
                .cells = {cell},
                .fill = fields.colour("c", ""),
                .is_imported = true};
  shade.foreign = fields.rest();
  return shade;
}

void add_free_drawing(OrderedJson& root, const Drawing& drawing, int size) {
  using enum Drawing::Shape;
  const auto colour = [](const std::string& own) { return own.empty() ? no_colour : own; };
  const OrderedJson foreign = OrderedJson::parse(drawing.foreign.empty() ? "{}" : drawing.foreign);
  if (drawing.shape == shade) {
    for (const Cell cell : drawing.cells) {
      if (drawing.is_imported && Block{{1, 1}, {size, size}}.contains(cell)) {
        OrderedJson& fields = root["grid"][cell.row - 1][cell.column - 1];
        if (!drawing.fill.empty()) fields["c"] = drawing.fill;
        fields.update(foreign);
      } else {
        // A cell's own colour could not be marked as only a decoration.
        add_free_drawing(root,
                         {.shape = rectangle,
                          .points = {centre_of(cell)},
                          .colour = "",
                          .fill = drawing.fill,
                          .size = {1, 1}},
                         size);
      }
    }
    return;
  }
  OrderedJson entry;
  const bool is_a_path = drawing.shape <= polygon;
  if (is_a_path) {
    Cells path(drawing.points.size());
    std::ranges::transform(drawing.points, path.begin(), cell_around);
    if (drawing.shape == polygon) path.push_back(Cell(path.front()));
    entry = {{"lines", OrderedJson::array({upper_names(path)})},
             {"width", to_thousandths(line_scale * drawing.width)}};
  } else {
    entry["cells"] = upper_names(drawing.shape == cage ? drawing.cells
                                                       : cells_with_mean(drawing.points.front()));
    if (!drawing.text.empty()) entry["value"] = drawing.text;
    entry["fontC"] = colour(drawing.ink);
    if (drawing.angle != 0) entry["angle"] = drawing.angle;
  }
  if (drawing.shape == text) {
    entry["size"] = to_thousandths(text_scale * drawing.size.x);
  } else {
    entry["outlineC"] = colour(drawing.colour);
  }
  if (drawing.shape == circle || drawing.shape == rectangle)
    entry.update(
        {{"baseC", colour(drawing.fill)}, {"width", drawing.size.x}, {"height", drawing.size.y}});
  if (!drawing.is_imported) entry[decoration_by_us] = own_key;
  entry.update(foreign);
  root[std::string(name_of(is_a_path ? line : drawing.shape))].push_back(std::move(entry));
}

bool fpuzzles_can_draw(const Drawing& drawing) {
  using enum Drawing::Shape;
  const auto has_a_name = [&](Point point) {
    return drawing.shape == line ? centre_of(cell_around(point)) == point
                                 : std::min(point.x, point.y) >= -0.5;
  };
  return drawing.shape != arrow && drawing.shape != polygon &&
         drawing.layer == Drawing::Layer::usual && std::ranges::all_of(drawing.points, has_a_name);
}

}  // namespace nobodyhome
