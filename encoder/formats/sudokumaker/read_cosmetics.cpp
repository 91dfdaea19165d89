#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokumaker/cosmetics.hpp"
#include "encoder/formats/sudokumaker/entries.hpp"

namespace nobodyhome::sudokumaker {
namespace {

double decimal_of(const Json& value) {
  if (!value.is_number() || std::abs(value.get<double>()) > farthest_reach)
    refuse(Code::bad_field, "{} is not a number up to {}", in_quotes(value.dump()), farthest_reach);
  return value.get<double>();
}

double length_at(const Json& object, const char* key, double usual) {
  return member(object, key) == nullptr ? usual : std::max(decimal_of(object[key]), 0.0);
}

std::string colour_at(const Json& object, const char* key, const char* usual) {
  return css_colour(text_at(object, key)).value_or(usual);
}

const Json& part_at(const Json& object, const char* key) {
  static const Json none = Json::object();
  return member(object, key) == nullptr ? none : object[key];
}

Drawing::Layer layer_called(const Json& name, Drawing::Layer usual) {
  if (name == "background") return Drawing::Layer::under;
  if (name == "grid") return Drawing::Layer::grid;
  return name == "foreground" ? Drawing::Layer::over : usual;
}

Cells cells_at(DocumentBuilder& builder, const Json& object, const char* key = "cells") {
  const Cells& all = builder.puzzle.layout.cells();
  Cells cells;
  for (const Json& id : list_at(object, key)) {
    if (number_of(id) < 0 || number_of(id) >= std::ssize(all))
      refuse(Code::bad_field, "{} is not a cell of the grid", number_of(id));
    cells.push_back(all[number_of(id)]);
  }
  builder.count_cells(cells.size());
  return distinct(std::move(cells));
}

void add_imported(DocumentBuilder& builder, Drawing drawing) {
  // Many symbols may share one long text.
  builder.count_cells(drawing.points.size() + drawing.label.text.size());
  drawing.is_imported = true;
  builder.add(std::move(drawing));
}

void read_line(DocumentBuilder& builder, const Json& points, const Json& style) {
  Drawing line =
      line_through({}, length_at(style, "thickness", 0.15), colour_at(style, "color", black));
  for (const Json& point : list_of(points))
    line.points.push_back({decimal_of(part_at(point, "x")), decimal_of(part_at(point, "y"))});
  const auto runs_along_the_grid = [](Point a, Point b) {
    return (a.x == b.x && a.x == std::floor(a.x)) || (a.y == b.y && a.y == std::floor(a.y));
  };
  if (std::ranges::adjacent_find(line.points, runs_along_the_grid) != line.points.end())
    line.layer = Drawing::Layer::over;
  line.layer = layer_called(part_at(style, "layer"), line.layer);
  if (!line.points.empty()) add_imported(builder, std::move(line));
}

void read_cage(DocumentBuilder& builder, const Json& entry, const Json& style) {
  Drawing cage = Drawing::of(Drawing::Shape::cage);
  cage.cells = cells_at(builder, entry);
  cage.label.text = text_at(entry, "value");
  cage.colour = colour_at(part_at(style, "cage"), "color", black);
  cage.label.ink = colour_at(part_at(style, "text"), "color", black);
  if (lower_case(cage.label.text) == "foglight") return builder.add(Fog{cage.cells});
  if (!cage.cells.empty()) add_imported(builder, std::move(cage));
}

Drawing symbol_at(Point at, const Json& form) {
  using enum Drawing::Shape;
  const std::string type = text_at(form, "type");
  if (!is_one_of(type, {"ellipse", "rectangle", "text", "arrow"}))
    refuse(Code::bad_field, "the type of symbol {} is unknown", in_quotes(type));
  const double angle =
      part_at(form, "angle").is_number() ? std::fmod(form["angle"].get<double>(), 360) : 0;
  const std::string stroke = colour_at(form, "stroke", black);
  const double width = length_at(form, "strokeWidth", 0.02);
  if (type == "arrow") {
    const Point half = length_at(form, "length", 0.5) / 2 *
                       Point{std::cos(radians(angle)), std::sin(radians(angle))};
    Drawing pointer = line_through({at - half, at + half}, width, stroke);
    pointer.shape = arrow;
    pointer.head = length_at(form, "headSize", 0.2);
    return pointer;
  }
  Drawing symbol = Drawing::of(type == "text" ? text : (type == "ellipse" ? circle : rectangle));
  symbol.points = {at};
  symbol.angle = angle;
  if (symbol.shape == text) {
    symbol.label = {text_at(form, "text"), colour_at(form, "fill", black),
                    length_at(form, "size", 0.5), stroke, width};
    return symbol;
  }
  symbol.fill = colour_at(form, "fill", white);
  symbol.colour = width > 0 ? stroke : "";
  symbol.width = width;
  // There the outline lies half outside the size.
  const Point size = symbol.shape == circle
                         ? 2 * Point{length_at(form, "rx", 0.25), length_at(form, "ry", 0.25)}
                         : Point{length_at(form, "width", 0.5), length_at(form, "height", 0.5)};
  const double outline = symbol.colour.empty() ? 0 : width;
  symbol.size = {std::min(size.x + outline, farthest_reach),
                 std::min(size.y + outline, farthest_reach)};
  return symbol;
}

void read_symbol(DocumentBuilder& builder, const Json& symbol, const Json::array_t& forms) {
  const Json::array_t& fields = list_of(symbol);
  const int form = fields.size() > 2 ? number_of(fields[2]) : 0;
  if (fields.size() < 2 || form < 0 || form >= std::ssize(forms))
    refuse(Code::bad_field, "{} is not a place and the number of a shape",
           in_quotes(symbol.dump()));
  Drawing drawing = symbol_at({decimal_of(fields[0]), decimal_of(fields[1])}, forms[form]);
  drawing.layer = layer_called(fields.size() > 3 ? fields[3] : Json(),
                               drawing.is_a_path() ? drawing.layer : Drawing::Layer::under);
  if (drawing.shape != Drawing::Shape::text || !drawing.label.text.empty())
    add_imported(builder, std::move(drawing));
}

void read_reveals(DocumentBuilder& builder, const Json& entry) {
  std::map<std::string, Cells> effects;
  for (const Json& effect : list_at(entry, "effects")) {
    Cells& lit = effects[text_at(effect, "label")];
    std::ranges::copy(cells_at(builder, effect), std::back_inserter(lit));
    lit = distinct(std::move(lit));
  }
  for (const Json& trigger : list_at(entry, "triggers")) {
    Reveal reveal{cells_at(builder, trigger), effects[text_at(trigger, "label")]};
    builder.count_cells(reveal.lit.size());
    if (!reveal.placed.empty() && !reveal.lit.empty()) builder.add(std::move(reveal));
  }
}

}  // namespace

void read_drawings(DocumentBuilder& builder, const Json& entry) {
  for (const Json& line : list_at(entry, "lines"))
    read_line(builder, line, part_at(entry, "style"));
  for (const Json& cage : list_at(entry, "cages"))
    read_cage(builder, cage, part_at(entry, "style"));
  for (const Json& symbol : list_at(entry, "symbols"))
    read_symbol(builder, symbol, list_at(entry, "params"));
}

void read_fog(DocumentBuilder& builder, std::span<const Json* const> entries) {
  constexpr int lights_type = 4000;
  for (const Json* entry : entries) {
    if (number_at(*entry, "type") == lights_type) builder.add(Fog{cells_at(builder, *entry)});
  }
  if (!builder.has<Fog>()) return;
  std::optional<FogLifts> lifts;
  std::set<Cell> overridden;
  for (const Json* entry : entries) {
    // Version 1.4.0 has the triggers beside the lights.
    if (number_at(*entry, "type") == lights_type && list_at(*entry, "triggers").empty()) continue;
    FogLifts& own = lifts ? *lifts : lifts.emplace(FogLifts{{}});
    if (flag_at(*entry, "useDefaults")) own.patterns.merge(FogLifts().patterns);
    for (const Json& pattern : list_at(*entry, "patterns")) {
      if (number_of(pattern) < 0 || number_of(pattern) >= std::ssize(fog_patterns))
        refuse(Code::bad_field, "the pattern {} is unknown", number_of(pattern));
      own.patterns.insert(static_cast<FogLifts::Pattern>(number_of(pattern)));
    }
    std::ranges::copy(cells_at(builder, *entry, "overrides"),
                      std::inserter(overridden, overridden.end()));
    read_reveals(builder, *entry);
  }
  if (!lifts) return;
  builder.add(overridden.empty() ? *lifts : FogLifts{{}});
  const Layout& layout = builder.puzzle.layout;
  for (const Cell cell : overridden.empty() ? Cells() : layout.cells()) {
    if (Cells lit = lifts->lit_by(layout, cell); !overridden.contains(cell) && !lit.empty())
      builder.add(Reveal{{cell}, std::move(lit)});
  }
}

void keep_colour(DocumentBuilder& builder, const Json& entry, std::span<const Clue> clues) {
  Json style = entry.value("style", Json());
  if (style.contains("cage")) style = Json(style["cage"]);
  if (!style.contains("color") || !style["color"].is_string()) return;
  const std::optional<std::string> colour = css_colour(text_of(style["color"]));
  for (const Clue& clue : colour ? clues : std::span<const Clue>()) {
    const Look& look = clue.rule->look;
    if (colour->empty() ? clue.cells.empty()
                        : clue.rule->shape != Shape::line || look.colour.empty())
      continue;
    std::string_view usual = look.colour;
    for (const Preset& preset : clue.rule->spelling.presets) {
      if (!preset.colour.empty() && clue.value() == preset.value(builder.puzzle.layout))
        usual = preset.colour;
    }
    if (colour->empty()) {
      builder.add(Restyle{{clue.rule}, distinct(clue.cells), {.is_hidden = true}});
    } else if (common_name_of(*colour) != common_name_of(usual)) {
      builder.add(Restyle{{clue.rule}, distinct(clue.cells), {.colour = colour}});
    }
  }
}

}  // namespace nobodyhome::sudokumaker
