#include "encoder/formats/text/drawing_lines.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/base/typed_words.hpp"
#include "encoder/formats/text/cell_lists.hpp"

namespace nobodyhome {
namespace {

using Form = Drawing::Shape;

// Such as 0.5 or 1x0.5.
std::vector<double> lengths_in(TypedWord setting, std::size_t most) {
  const std::string all = setting.value;
  if (split_at(all, "x").size() > most) setting.refuse_as_not("a size such as 0.5 or 1x0.5");
  std::vector<double> lengths;
  for (const std::string_view part : split_at(all, "x")) {
    setting.value = part;
    lengths.push_back(setting.number(0, farthest_reach));
  }
  return lengths;
}

std::string lengths_in_words(const std::vector<double>& lengths) {
  std::vector<std::string> words(lengths.size());
  std::ranges::transform(lengths, words.begin(), in_decimal);
  return joined(words, "x");
}

/// How one setting is read and written.
struct Field {
  std::string_view name;
  /// The shapes that have it.
  std::string_view shapes;
  void (*read)(Drawing&, const TypedWord&);
  std::string (*write)(const Drawing&);

  [[nodiscard]] bool fits(Form shape) const { return shapes.find(name_of(shape)) != npos; }
};

template <std::string Drawing::*member>
constexpr Field colour_field(std::string_view name, std::string_view shapes) {
  return {name, shapes, [](Drawing& d, const TypedWord& s) { d.*member = s.colour(); },
          [](const Drawing& d) { return colour_in_words(d.*member); }};
}

template <double Drawing::*member, int least = 0, int most = static_cast<int>(farthest_reach)>
constexpr Field number_field(std::string_view name, std::string_view shapes) {
  return {name, shapes, [](Drawing& d, const TypedWord& s) { d.*member = s.number(least, most); },
          [](const Drawing& d) { return in_decimal(d.*member); }};
}

constexpr Field box_field(std::string_view name, std::string_view shapes) {
  return {name, shapes,
          [](Drawing& d, const TypedWord& s) {
            const std::vector<double> sides = lengths_in(s, 2);
            d.size = {sides.front(), sides.back()};
          },
          [](const Drawing& d) -> std::string {
            if (!d.size) return "";
            return d.size->x == d.size->y ? in_decimal(d.size->x)
                                          : lengths_in_words({d.size->x, d.size->y});
          }};
}

constexpr Field font_field(std::string_view name, std::string_view shapes) {
  return {name, shapes,
          [](Drawing& d, const TypedWord& s) { d.label.size = s.number(0, farthest_reach); },
          [](const Drawing& d) { return in_decimal(d.label.size); }};
}

// The words are in the order of the type's values.
template <class Value>
void choose(Value& value, const TypedWord& setting, std::string_view words) {
  value = static_cast<Value>(setting.choice(split_at(words, " ")));
}
std::string chosen(auto value, std::string_view words) {
  return std::string(split_at(words, " ").at(static_cast<std::size_t>(value)));
}
constexpr std::string_view layer_words = "under lines cages grid over digits";
constexpr std::string_view end_words = "round flat square";
constexpr std::string_view corner_words = "round sharp";
constexpr std::string_view align_words = "left centre right";
constexpr std::string_view anchor_words = "top middle bottom";

constexpr std::string_view lettered = "circle rectangle text";
constexpr std::string_view dashed = "line polygon circle rectangle";

// A bare colour stands for the first that a shape has.
constexpr auto drawing_fields = std::to_array<Field>({
    colour_field<&Drawing::fill>("fill", "polygon circle rectangle shade"),
    colour_field<&Drawing::colour>("colour", "line arrow cage border"),
    colour_field<&Drawing::colour>("outline", "polygon circle rectangle"),
    colour_field<&Drawing::fill>("fill", "line"),
    {"ink", "circle rectangle text cage",
     [](Drawing& d, const TypedWord& s) { d.label.ink = s.colour(); },
     [](const Drawing& d) { return colour_in_words(d.label.ink); }},
    number_field<&Drawing::width>("width", "line arrow polygon circle rectangle"),
    box_field("size", "circle rectangle"),
    font_field("size", "text"),
    font_field("font", "circle rectangle"),
    box_field("box", "text"),
    number_field<&Drawing::angle, -360, 360>("angle", lettered),
    number_field<&Drawing::radius>("radius", "rectangle"),
    number_field<&Drawing::head>("head", "arrow"),
    {"dash", dashed, [](Drawing& d, const TypedWord& s) { d.dashes = lengths_in(s, 20); },
     [](const Drawing& d) { return lengths_in_words(d.dashes); }},
    number_field<&Drawing::dash_offset, -static_cast<int>(farthest_reach)>("dash-offset", dashed),
    {"ends", "line polygon", [](Drawing& d, const TypedWord& s) { choose(d.ends, s, end_words); },
     [](const Drawing& d) { return chosen(d.ends, end_words); }},
    {"corners", "line polygon",
     [](Drawing& d, const TypedWord& s) { choose(d.has_sharp_corners, s, corner_words); },
     [](const Drawing& d) { return chosen(d.has_sharp_corners, corner_words); }},
    {"halo", lettered, [](Drawing& d, const TypedWord& s) { d.label.halo = s.colour(); },
     [](const Drawing& d) { return d.label.halo ? colour_in_words(*d.label.halo) : ""; }},
    {"halo-width", lettered,
     [](Drawing& d, const TypedWord& s) { d.label.halo_width = s.number(0, farthest_reach); },
     [](const Drawing& d) { return d.label.halo_width ? in_decimal(*d.label.halo_width) : ""; }},
    {"align", lettered,
     [](Drawing& d, const TypedWord& s) { choose(d.label.align, s, align_words); },
     [](const Drawing& d) { return chosen(d.label.align, align_words); }},
    {"anchor", lettered,
     [](Drawing& d, const TypedWord& s) { choose(d.label.anchor, s, anchor_words); },
     [](const Drawing& d) { return chosen(d.label.anchor, anchor_words); }},
    {"layer", "line arrow polygon circle rectangle text shade",
     [](Drawing& d, const TypedWord& s) { choose(d.layer, s, layer_words); },
     [](const Drawing& d) { return chosen(d.layer, layer_words); }},
});

void apply_setting(Drawing& drawing, const TypedWord& setting) {
  std::vector<std::string_view> known;
  for (const Field& field : drawing_fields) {
    if (!field.fits(drawing.shape)) continue;
    const bool is_its_colour = known.empty() && is_one_of(setting.name, {"", "colour"});
    if (field.name == setting.name || is_its_colour) return field.read(drawing, setting);
    known.push_back(field.name);
  }
  refuse(with_fact(Code::bad_drawing, "word", setting.typed),
         "{} is not a setting of this shape, which has {}", in_quotes(setting.name),
         fmt::join(known, ", "));
}

// Cells that are joined by + stand for the point between them.
void add_places(Drawing& drawing, const TypedWord& place, std::size_t& named) {
  const std::string word = with_plain_signs(place.value);
  if (const std::optional<Point> point = point_in(word); point && !drawing.covers_cells())
    return drawing.points.push_back(*point);
  std::string spaced = word;
  std::ranges::replace(spaced, '+', ' ');
  const bool starts_with_a_cell = word.size() > 1 && word[0] == 'r' && is_ascii_digit(word[1]);
  const Cells cells = starts_with_a_cell ? read_cell_list(spaced, named).cells : Cells();
  if (cells.empty() || word.ends_with('+') || std::ranges::any_of(cells, [](Cell cell) {
        return cell.is_extra() || std::max(cell.row, cell.column) > farthest_reach;
      }))
    place.refuse_as_not(
        "a place such as r1c2, a colour, a setting such as size=0.5, or a text in quotation marks");
  if (drawing.covers_cells()) {
    drawing.cells.insert(drawing.cells.end(), cells.begin(), cells.end());
  } else if (spaced != word) {
    drawing.points.push_back(middle_of(cells));
  } else {
    std::ranges::transform(cells, std::back_inserter(drawing.points), centre_of);
  }
}

Drawing drawing_called(const TypedWord& word) {
  if (word.value == "square" || word.value == "diamond") {
    Drawing square = Drawing::of(Form::rectangle);
    square.angle = word.value == "diamond" ? 45 : 0;
    return square;
  }
  const auto shape = std::ranges::find(drawing_shapes, word.value);
  if (shape == drawing_shapes.end() || !word.name.empty() || word.is_quoted)
    refuse(with_fact(Code::bad_drawing, "word", word.typed),
           "a drawing starts with its shape: one of {}", fmt::join(drawing_shapes, ", "));
  return Drawing::of(static_cast<Form>(shape - drawing_shapes.begin()));
}

void require_all_parts(const Drawing& drawing) {
  const std::string_view shape = name_of(drawing.shape);
  const std::size_t places = drawing.points.size() + drawing.cells.size();
  if (places == 0 || (drawing.shape == Form::arrow && places < 2) ||
      (drawing.shape == Form::polygon && places < 3))
    refuse(Code::bad_drawing, "this {} has too few places", shape);
  const bool takes_text = lettered.find(shape) != npos || drawing.shape == Form::cage;
  if (!drawing.label.text.empty() && !takes_text)
    refuse(Code::bad_drawing, "this {} takes no text; draw that on a line of its own", shape);
  if (drawing.label.text.empty() && drawing.shape == Form::text)
    refuse(Code::bad_drawing, "the text is missing; it stands in quotation marks");
}

}  // namespace

Drawing read_drawing(std::string_view value, std::size_t& named) {
  const std::vector<TypedWord> settings = typed_words_in(value);
  Drawing drawing = drawing_called(settings.empty() ? TypedWord() : settings.front());
  for (const TypedWord& setting : std::span(settings).subspan(1)) {
    if (setting.is_quoted && is_one_of(setting.name, {"", "text", "label"})) {
      if (!drawing.label.text.empty())
        refuse(with_fact(Code::bad_drawing, "word", setting.typed),
               R"(a drawing has one text, with \" for a quotation mark of its own)");
      drawing.label.text = setting.value;
    } else if (parse_cell(setting.name.substr(0, setting.name.find_first_of("-.+")))) {
      // As on a clue's line, in "r1c1 r1c2 = 10".
      add_places(drawing, {"", setting.name, false, setting.typed}, named);
      drawing.label.text = setting.is_quoted
                               ? setting.value
                               : trimmed(setting.typed.substr(setting.typed.find('=') + 1));
    } else if (with_plain_signs(setting.value) == "->") {
      continue;
    } else if (!setting.name.empty() || setting.value.starts_with('#') ||
               typed_colour(setting.value)) {
      apply_setting(drawing, setting);
    } else if (setting.value == "dashed") {
      apply_setting(drawing, {"dash", "0.08x0.08", false, setting.typed});
      if (drawing.is_a_path()) drawing.ends = Drawing::Ends::flat;
    } else {
      add_places(drawing, setting, named);
    }
  }
  require_all_parts(drawing);
  return drawing;
}

std::string drawing_line(const Drawing& drawing) {
  std::string line = fmt::format("draw: {}", name_of(drawing.shape));
  for (const Point point : drawing.points)
    line += fmt::format(" r{}c{}", in_decimal(point.y + 0.5), in_decimal(point.x + 0.5));
  if (!drawing.cells.empty()) line += ' ' + names_of(drawing.cells);
  if (!drawing.label.text.empty()) line += ' ' + quoted_text(drawing.label.text);
  const Drawing usual = Drawing::of(drawing.shape);
  for (const Field& field : drawing_fields) {
    if (const std::string value = field.write(drawing);
        field.fits(drawing.shape) && value != field.write(usual))
      line += fmt::format(" {}={}", field.name, value);
  }
  return line;
}

}  // namespace nobodyhome
