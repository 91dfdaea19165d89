#include <cmath>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/sudokupad/habits.hpp"
#include "encoder/formats/sudokupad/parts.hpp"

namespace nobodyhome::sudokupad {
namespace {

constexpr std::size_t most_drawings = 20'000;

/// The fields of one entry. It notes which were asked for, so that the rest can be named.
class Fields {
 public:
  explicit Fields(const Json& entry) : entry_(entry) {}

  const Json* find(const char* name) {
    asked_.insert(name);
    return member(entry_, name);
  }
  std::string word(const char* name) {
    find(name);
    return words_at(entry_, name);
  }
  bool is_on(const char* name) {
    const Json* value = find(name);
    return value != nullptr && *value != false && *value != 0 && *value != Json("");
  }
  std::optional<double> number(const char* name) {
    const Json* value = find(name);
    if (value != nullptr && value->is_number()) return value->get<double>();
    return parse_decimal(replaced(word(name), "px", ""));
  }
  std::optional<double> length(const char* name, double scale = sudokupad_pixels) {
    const std::optional<double> value = number(name);
    return value ? std::optional(std::clamp(*value / scale, 0.0, farthest_reach)) : std::nullopt;
  }
  std::optional<std::string> colour(const char* name) {
    const std::string text = word(name);
    if (text.empty()) return std::nullopt;
    const std::optional<std::string> known = css_colour(text);
    if (!known) asked_.erase(name);
    return known.value_or("#808080");
  }
  /// Leaves the value as it is unless the field is one of the words, which are in its type's order.
  template <class Value>
  void choose(Value& value, const char* name, std::span<const std::string_view> words) {
    const std::string text = word(name);
    const auto found = std::ranges::find(words, text);
    if (found != words.end()) value = static_cast<Value>(found - words.begin());
    if (found == words.end() && !text.empty()) asked_.erase(name);
  }

  void add_the_rest_to(std::set<std::string>& names) const {
    for (const auto& field : entry_.items()) {
      if (!asked_.contains(field.key()) && !field.value().is_null() &&
          !is_one_of(field.key(), {"class", "className", "role", "id", "feature"}))
        names.insert(field.key());
    }
  }

 private:
  const Json& entry_;
  std::set<std::string> asked_;
};

Point point_at(const Json& pair) {
  const auto coordinate = [&](std::size_t i) {
    const Json& value = list_of(pair).size() < 2 ? pair : pair[i];
    const std::optional<double> number =
        value.is_number() ? value.get<double>() : parse_decimal(text_of(value));
    if (!number) refuse(Code::bad_field, "{} is not a point", in_quotes(pair.dump()));
    return *number;
  };
  return {coordinate(1), coordinate(0)};
}

void read_dashes(Fields& fields, Drawing& drawing) {
  constexpr std::size_t most_dashes = 20;
  double scale = 1 / sudokupad_pixels;
  // The dashes are then measured against this length of the whole outline.
  if (const double whole = fields.number("pathLength").value_or(0); whole > 0 && drawing.size) {
    const Point size = drawing.box() - Point{drawing.width, drawing.width};
    const double cut = drawing.shape == Drawing::Shape::circle ? std::min(size.x, size.y) : 0;
    scale = (2 * (size.x + size.y) - (4 - std::numbers::pi) * cut) / whole;
  }
  for (const std::string& word :
       words_of(replaced(fields.word("stroke-dasharray"), "px", ""), ",")) {
    if (parse_decimal(word) && drawing.dashes.size() < most_dashes)
      drawing.dashes.push_back(
          std::clamp(scale * parse_decimal(word).value_or(0), 0.0, farthest_reach));
  }
  drawing.dash_offset = std::clamp(scale * fields.number("stroke-dashoffset").value_or(0),
                                   -farthest_reach, farthest_reach);
}

void read_opacity(Fields& fields, Drawing& drawing, double usual = 1) {
  const double all = fields.number("opacity").value_or(1);
  drawing.fill = faded(drawing.fill, all * fields.number("fill-opacity").value_or(usual));
  drawing.colour = faded(drawing.colour, all * fields.number("stroke-opacity").value_or(usual));
}

void read_layer(Fields& fields, Drawing& drawing) {
  const std::string target = fields.word("target");
  if (is_one_of(target, {"background", "cell-colors"})) {
    drawing.layer = Drawing::Layer::under;
  } else if (is_one_of(target, {"cell-highlights", "cell-errors"})) {
    drawing.layer = Drawing::Layer::grid;
  } else {
    fields.choose(drawing.layer, "target", layer_names);
  }
}

Drawing path_in(Fields& fields, Drawing::Shape shape) {
  Drawing path = Drawing::of(shape);
  path.colour = fields.colour("color").value_or("");
  path.width = fields.length("thickness").value_or(1 / sudokupad_pixels);
  read_layer(fields, path);
  if (const Json* points = fields.find("wayPoints"))
    std::ranges::transform(list_of(*points), std::back_inserter(path.points), point_at);
  return path;
}

Drawings lines_in(Fields& fields) {
  Drawing line = path_in(fields, Drawing::Shape::line);
  if (fields.number("thickness") == 1) line.width *= 2;
  if (!fields.number("thickness")) line.width = fields.length("stroke-width").value_or(line.width);
  line.colour = fields.colour("stroke").value_or(line.colour);
  line.fill = fields.colour("fill").value_or("");
  fields.choose(line.ends, "stroke-linecap", svg_line_caps);
  line.has_sharp_corners = fields.word("stroke-linejoin") == "miter";
  read_dashes(fields, line);
  read_opacity(fields, line);
  const std::string data = fields.word("d");
  Drawings lines;
  if (line.points.size() > 1) lines.push_back(line);
  for (const std::vector<Point>& part : lines_of_path(line.points.empty() ? data : "")) {
    if (part.size() < 2) continue;
    std::vector<Point>& points = lines.emplace_back(line).points;
    for (const Point point : part) points.push_back((1 / sudokupad_pixels) * point);
  }
  return lines;
}

Drawings arrows_in(Fields& fields) {
  Drawing arrow = path_in(fields, Drawing::Shape::arrow);
  arrow.head = fields.length("headLength", 1).value_or(0);
  if (arrow.head == 0) arrow.head = std::min(5 * arrow.width, farthest_reach);
  read_opacity(fields, arrow);
  return arrow.points.size() < 2 ? Drawings() : Drawings{arrow};
}

Lettering lettering_in(Fields& fields) {
  constexpr std::array<std::string_view, 3> baselines{"hanging", "middle", "alphabetic"};
  Lettering label{.text = fields.word("text"), .size = sudokupad_font};
  if (const std::optional<double> size = fields.number("fontSize"))
    label.size = std::clamp((*size + 4) / sudokupad_pixels, 0.0, farthest_reach);
  label.ink = fields.colour("color").value_or(fields.colour("fill").value_or(black));
  label.halo = fields.colour("stroke");
  if (const auto halo = fields.colour("textStroke")) label.halo = halo;
  if (const auto ink = fields.colour("textColor"))
    std::tie(label.ink, label.halo) = std::pair(*ink, "");
  label.halo_width = fields.length("stroke-width");
  fields.find("stroke-linejoin");
  fields.choose(label.align, "text-anchor", svg_text_anchors);
  fields.choose(label.align, "textAnchor", svg_text_anchors);
  fields.choose(label.anchor, "dominant-baseline", baselines);
  return label;
}

// The player draws the text of such a dot no larger than it says.
bool is_taken_for_a_kropki_dot(Fields& fields, const Drawing& shape) {
  const auto is_its_size = [](double size) { return size == 0.25 || size == 0.3 || size == 0.35; };
  const auto is_whole = [](double value) { return value == std::floor(value); };
  const Json* rounded = fields.find("rounded");
  return rounded != nullptr && *rounded == true && fields.word("borderColor") == black &&
         is_one_of(fields.word("backgroundColor"), {white, black}) &&
         is_its_size(fields.length("width", 1).value_or(0)) &&
         is_whole(shape.points[0].x) != is_whole(shape.points[0].y);
}

Drawings shapes_in(Fields& fields, Drawing::Layer layer, bool is_an_early_export) {
  using enum Drawing::Shape;
  const Json* centre = fields.find("center");
  if (centre == nullptr) return {};
  const std::optional<double> radius = fields.length("roundedRadius");
  Drawing shape = Drawing::of(fields.is_on("rounded") && !radius ? circle : rectangle);
  if (fields.is_on("rounded")) shape.radius = radius.value_or(0);
  shape.points = {point_at(*centre)};
  shape.layer = layer;
  shape.angle = std::fmod(fields.number("angle").value_or(0), 360);
  shape.fill = fields.colour("backgroundColor").value_or("");
  shape.colour = fields.colour("borderColor").value_or("");
  const std::string fill = fields.word("backgroundColor");
  const bool has_a_border = !is_one_of(fields.word("borderColor"), {"", "none", fill});
  double rim = fields.length("borderSize").value_or(0);
  const double thickness = fields.length("thickness").value_or(0);
  if (rim == 0) rim = thickness == 0 && has_a_border ? 2 / sudokupad_pixels : thickness;
  if (!has_a_border) shape.colour.clear();
  const Point box{fields.length("width", 1).value_or(0), fields.length("height", 1).value_or(0)};
  // A border that is not drawn still takes its room.
  const double unseen = shape.colour.empty() ? rim : 0;
  shape.size = {std::max(box.x - unseen, 0.0), std::max(box.y - unseen, 0.0)};
  if (!shape.colour.empty()) shape.width = rim;
  read_dashes(fields, shape);
  const bool fades =
      is_faded_by_sudokupad(fill) ||
      (is_an_early_export && !is_one_of(fill, {"", "none", black, white, "#CFCFCF"}));
  read_opacity(fields, shape, fades ? 0.5 : 1);

  Lettering label = lettering_in(fields);
  if (fields.number("fontSize") && is_taken_for_a_kropki_dot(fields, shape))
    label.size = std::max(label.size - 4 / sudokupad_pixels, 0.0);
  if (!trimmed(label.text).empty()) shape.label = std::move(label);
  const bool is_unseen = (shape.fill + shape.colour).empty() || box.x * box.y == 0;
  if (is_unseen && !shape.label.text.empty()) {
    Drawing words = Drawing::of(text);
    std::tie(words.points, words.layer, words.angle, words.label, words.size) =
        std::tie(shape.points, layer, shape.angle, shape.label, box);
    fields.find("target");
    return {words};
  }
  read_layer(fields, shape);
  return {shape};
}

bool is_within_reach(const Drawing& drawing) {
  return std::ranges::all_of(drawing.points, [](Point point) {
    return std::abs(point.x) <= farthest_reach && std::abs(point.y) <= farthest_reach;
  });
}

}  // namespace

void read_drawings(DocumentBuilder& builder, const Json& root, bool is_an_early_export) {
  std::set<std::string> unknown;
  std::size_t count = 0;
  std::size_t far_away = 0;
  const auto read_list = [&](const char* key, const auto& read) {
    for (int number = 0; const Json& entry : list_at(root, key)) {
      Fields fields(entry);
      for (Drawing& drawing :
           reading(fmt::format("{}, entry {}", key, ++number), [&] { return read(fields); })) {
        if (++count > most_drawings)
          refuse(Code::too_large, "there are more than {} drawings", most_drawings);
        builder.count_cells(drawing.points.size());
        drawing.is_imported = true;
        if (is_within_reach(drawing)) {
          builder.add(std::move(drawing));
        } else {
          ++far_away;
        }
      }
      fields.add_the_rest_to(unknown);
    }
  };
  read_list("underlays",
            [&](Fields& f) { return shapes_in(f, Drawing::Layer::under, is_an_early_export); });
  read_list("arrows", arrows_in);
  read_list("lines", lines_in);
  read_list("overlays",
            [&](Fields& f) { return shapes_in(f, Drawing::Layer::over, is_an_early_export); });
  if (far_away > 0)
    builder.add_caveat(
        fmt::format("{} far from the grid could not be kept", counted(far_away, "drawing")));
  if (!unknown.empty())
    builder.warnings.push_back(
        diagnose(Code::partly_read,
                 "some drawings may look different, since these settings were not understood: {}",
                 in_quotes(joined(std::vector(unknown.begin(), unknown.end()), ", "))));
}

Drawings drawings_of_cage(const Json& cage, const Cells& cells) {
  struct Area {
    double inset;
    const char* fill;
    const char* outline;
  };
  static const std::map<std::string, Area> areas{
      {"windoku", {0.08, "#CFCFCF33", ""}},
      {"extraregion", {0.094, "#B2B2B266", ""}},
      {"fpRowIndexer", {0.039, "#7CC77C33", "#7CC77CB3"}},
      {"fpColumnIndexer", {0.039, "#C77C7C33", "#C77C7CB3"}},
      {"fpBoxIndexer", {0.039, "#7C7CC733", "#7C7CC7B3"}}};
  Fields fields(cage);
  const std::string style = fields.word("style");
  Drawing own = Drawing::of(style == "box" ? Drawing::Shape::border : Drawing::Shape::cage);
  own.cells = cells;
  own.is_imported = true;
  own.colour = fields.colour("outlineC").value_or(fields.colour("borderColor").value_or(black));
  if (style != "box" && !trimmed(fields.word("value")).empty()) {
    own.label.text = trimmed(replaced(fields.word("value"), "\u2060", ""));
    own.label.ink = fields.colour("fontC").value_or(fields.colour("textColor").value_or(black));
  }
  const bool has_no_outline = fields.find("style") == nullptr
                                  ? is_one_of(fields.word("type"), {"rowcol", "disjoint"})
                                  : !is_one_of(style, {"killer", "box"});
  if (has_no_outline) own.colour.clear();
  Drawings all;
  if (!own.colour.empty() || !own.label.text.empty()) all.push_back(own);
  if (!areas.contains(style)) return all;
  const Area& area = areas.at(style);
  for (std::vector<Point>& outline : outlines_of(cells, area.inset)) {
    Drawing& line = all.emplace_back(line_through(std::move(outline), 0.0625, area.outline));
    line.fill = area.fill;
    line.layer = Drawing::Layer::cages;
    line.has_sharp_corners = line.is_imported = true;
  }
  return all;
}

}  // namespace nobodyhome::sudokupad
