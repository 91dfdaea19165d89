#include "encoder/formats/text/drawing_lines.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "encoder/base/colours.hpp"
#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/cell_lists.hpp"

namespace nobodyhome {
namespace {

using Form = Drawing::Shape;

// How far a drawing may reach, in cells.
constexpr double farthest = 3 * max_size;

bool is_a_path(Form shape) { return shape <= Form::polygon; }
bool covers_cells(Form shape) { return shape >= Form::shade; }

// The settings that mean something for a shape. A bare colour stands for the first.
std::vector<std::string_view> settings_of(Form shape) {
  if (shape == Form::line || shape == Form::arrow) return {"colour", "width", "layer"};
  if (shape == Form::polygon) return {"fill", "colour", "layer"};
  if (shape == Form::text) return {"ink", "size", "angle", "layer"};
  if (shape == Form::shade) return {"fill"};
  if (shape == Form::cage) return {"colour", "ink"};
  return {"fill", "colour", "ink", "size", "angle", "layer"};
}

[[noreturn]] void refuse_word(std::string_view word, std::string_view wanted) {
  refuse(with_fact(Code::bad_drawing, "word", word), "{} is not {}", in_quotes(word), wanted);
}

std::optional<double> decimal_in(std::string_view word) {
  const Json number = Json::parse(
      word.starts_with('.') ? '0' + std::string(word) : std::string(word), nullptr, false);
  return number.is_number() ? std::optional(number.get<double>()) : std::nullopt;
}

double number_between(std::string_view word, double least, double most) {
  const std::optional<double> number = decimal_in(word);
  if (!number || *number < least || *number > most)
    refuse_word(word, fmt::format("a number from {} to {}", least, most));
  return *number;
}

std::optional<std::string> colour_in(std::string_view word) {
  if (word == "none") return "";
  if (const auto named = std::ranges::find(colours, word, &Colour::first); named != colours.end())
    return std::string(named->second);
  if (!word.starts_with('#') || (word.size() != 7 && word.size() != 9) ||
      word.find_first_not_of("0123456789abcdef", 1) != npos)
    return std::nullopt;
  std::string upper(word);
  std::ranges::transform(upper, upper.begin(), [](char c) { return std::toupper(c); });
  return upper;
}

// A cell's centre, or with fractions any point: r1.5c2.5 is a corner of r1c2.
std::optional<Point> point_in(std::string_view word) {
  const std::size_t c = word.find('c');
  if (!word.starts_with('r') || c == npos) return std::nullopt;
  const std::optional<double> row = decimal_in(word.substr(1, c - 1));
  const std::optional<double> column = decimal_in(word.substr(c + 1));
  if (!row || !column || std::max(std::abs(*row), std::abs(*column)) > farthest)
    return std::nullopt;
  return Point{*column - 0.5, *row - 0.5};
}

// Cells that are joined by + stand for the point between them.
void add_places(Drawing& drawing, const std::string& word, std::size_t& named) {
  if (const std::optional<Point> point = point_in(word); point && !covers_cells(drawing.shape))
    return drawing.points.push_back(*point);
  std::string spaced = word;
  std::ranges::replace(spaced, '+', ' ');
  const Cells cells = read_cell_list(spaced, named).cells;
  if (cells.empty() || std::ranges::any_of(cells, [](Cell cell) {
        return cell.is_extra() || std::max(cell.row, cell.column) > farthest;
      }))
    refuse_word(word, "a place such as r1c2, a colour, or a setting such as size=0.5");
  if (covers_cells(drawing.shape)) {
    drawing.cells.insert(drawing.cells.end(), cells.begin(), cells.end());
  } else if (spaced != word) {
    drawing.points.push_back(middle_of(cells));
  } else {
    std::ranges::transform(cells, std::back_inserter(drawing.points), centre_of);
  }
}

void apply_setting(Drawing& drawing, std::string_view name, std::string_view value) {
  if (name == "color") name = "colour";
  if (name == "colour" && drawing.shape == Form::text) name = "ink";
  if (name == "colour" && drawing.shape == Form::shade) name = "fill";
  const std::vector<std::string_view> known = settings_of(drawing.shape);
  if (std::ranges::count(known, name) == 0)
    refuse_word(name, fmt::format("a setting of this shape, which has {}", fmt::join(known, ", ")));
  if (name == "width") {
    drawing.width = number_between(value, 0, max_size);
  } else if (name == "angle") {
    drawing.angle = number_between(value, -360, 360);
  } else if (name == "size") {
    const std::vector<std::string_view> sides = split_at(value, "x");
    if (sides.size() > (drawing.shape == Form::text ? 1 : 2)) refuse_word(value, "a size");
    drawing.size = {number_between(sides.front(), 0, farthest),
                    number_between(sides.back(), 0, farthest)};
  } else if (name == "layer") {
    if (value != "under" && value != "over") refuse_word(value, "under or over");
    drawing.layer = value == "under" ? Drawing::Layer::under : Drawing::Layer::over;
  } else if (const std::optional<std::string> colour = colour_in(value)) {
    (name == "fill" ? drawing.fill : (name == "ink" ? drawing.ink : drawing.colour)) = *colour;
  } else {
    refuse_word(value, "a colour such as red, #FF0000 or none");
  }
}

// Takes the text in quotation marks out of the line. It is spelt as a string in JSON.
std::string take_text(std::string& line) {
  for (const auto& [open, close] : {std::pair("\"", "\""), std::pair("“", "”")}) {
    const std::size_t first = line.find(open);
    if (first == npos) continue;
    const std::size_t begin = first + std::string_view(open).size();
    const std::size_t end = line.rfind(close);
    const Json text =
        Json::parse(end == npos || end < begin ? "" : '"' + line.substr(begin, end - begin) + '"',
                    nullptr, false);
    if (!text.is_string())
      refuse(Code::bad_drawing,
             R"(a text stands once, between quotation marks, with \" for one of its own)");
    line.replace(first, end + std::string_view(close).size() - first, " ");
    return text;
  }
  return "";
}

Drawing read_drawing(std::string_view value, std::size_t& named) {
  std::string line(value);
  const std::string text = take_text(line);
  const std::vector<std::string> words = words_of(lower_case(with_plain_signs(line)), ",;");
  const auto shape = std::ranges::find(drawing_shapes, words.empty() ? "" : words.front());
  if (shape == drawing_shapes.end())
    refuse(Code::bad_drawing, "a drawing starts with its shape: one of {}",
           fmt::join(drawing_shapes, ", "));
  Drawing drawing{.shape = static_cast<Form>(shape - drawing_shapes.begin()), .text = text};
  for (const std::string& word : std::span(words).subspan(1)) {
    if (const std::size_t equals = word.find('='); equals != npos) {
      apply_setting(drawing, std::string_view(word).substr(0, equals),
                    std::string_view(word).substr(equals + 1));
    } else if (colour_in(word)) {
      apply_setting(drawing, settings_of(drawing.shape).front(), word);
    } else {
      add_places(drawing, word, named);
    }
  }
  const std::size_t places = drawing.points.size() + drawing.cells.size();
  if (places == 0 || (drawing.shape == Form::arrow && places < 2) ||
      (drawing.shape == Form::polygon && places < 3))
    refuse(Code::bad_drawing, "this {} has too few places", *shape);
  if (!is_a_path(drawing.shape) && drawing.points.size() > 1)
    refuse(Code::bad_drawing,
           "a {} stands at one place; the edge between two cells is written r1c1+r1c2", *shape);
  if (!text.empty() && (is_a_path(drawing.shape) || drawing.shape == Form::shade))
    refuse(Code::bad_drawing, "this {} takes no text; draw that on a line of its own", *shape);
  return drawing;
}

Cells cells_under_fog(const Layout& layout, std::string_view text, std::size_t& named) {
  Cells cells = distinct(read_cell_list(text, named).cells);
  // A block may reach over holes, which are never in fog.
  std::erase_if(cells, [&](Cell cell) { return layout.is_hole(cell); });
  for (const Cell cell : cells) {
    if (!layout.contains(cell))
      refuse(with_fact(Code::bad_cell, "cell", name_of(cell)), "{} is not a cell of the grid",
             name_of(cell));
  }
  return cells;
}

FogLifts read_fog_lifts(std::string_view value) {
  FogLifts lifts{{}};
  const std::vector<std::string> words = words_of(lower_case(value), ",;");
  if (words.empty()) refuse(Code::bad_drawing, "the value is missing");
  for (const std::string& word : words) {
    const auto pattern = std::ranges::find(fog_patterns, word == "neighbors" ? "neighbours" : word);
    if (word == "around") {
      lifts.patterns.merge(FogLifts().patterns);
    } else if (pattern != fog_patterns.end()) {
      lifts.patterns.insert(static_cast<FogLifts::Pattern>(pattern - fog_patterns.begin()));
    } else if (word != "nothing") {
      refuse_word(word,
                  fmt::format("around, nothing, or one of {}", fmt::join(fog_patterns, ", ")));
    }
  }
  return lifts;
}

std::string decimal(double number) {
  return fmt::format("{}", std::round(number * 1e4) / 1e4 + 0.0);
}

std::string colour_in_words(const std::string& colour) {
  const auto named = std::ranges::find(colours, colour, &Colour::second);
  if (named != colours.end()) return std::string(named->first);
  return colour.empty() ? "none" : colour;
}

}  // namespace

Item::Content read_player_line(const Layout& layout, std::string_view key, std::string_view value,
                               std::size_t& named) {
  if (key == "draw") return read_drawing(value, named);
  if (key == "fog-lifts") return read_fog_lifts(value);
  const std::string text = with_plain_signs(value);
  if (key == "fog") return Fog{cells_under_fog(layout, text, named)};
  const std::size_t arrow = text.find("->");
  if (arrow == npos)
    refuse(Code::bad_drawing,
           "it needs \"->\" between the cells to place and those that they light");
  Reveal reveal{cells_under_fog(layout, text.substr(0, arrow), named),
                cells_under_fog(layout, text.substr(arrow + 2), named)};
  if (reveal.placed.empty() || reveal.lit.empty())
    refuse(Code::bad_drawing, "it needs cells on each side of its \"->\"");
  return reveal;
}

std::string drawing_line(const Drawing& drawing) {
  std::string line = fmt::format("draw: {}", name_of(drawing.shape));
  for (const Point point : drawing.points)
    line += fmt::format(" r{}c{}", decimal(point.y + 0.5), decimal(point.x + 0.5));
  if (!drawing.cells.empty()) line += ' ' + names_of(drawing.cells);
  if (!drawing.text.empty()) line += ' ' + printable(Json(drawing.text).dump());
  const auto setting_in = [](const Drawing& one, std::string_view name) -> std::string {
    if (name == "width") return decimal(one.width);
    if (name == "angle") return decimal(one.angle);
    if (name == "size")
      return decimal(one.size.x) + (one.size.x == one.size.y ? "" : 'x' + decimal(one.size.y));
    if (name == "layer")
      return one.layer == Drawing::Layer::usual
                 ? ""
                 : (one.layer == Drawing::Layer::under ? "under" : "over");
    return colour_in_words(name == "fill" ? one.fill : (name == "ink" ? one.ink : one.colour));
  };
  for (const std::string_view name : settings_of(drawing.shape)) {
    if (const std::string value = setting_in(drawing, name);
        value != setting_in({drawing.shape}, name))
      line += fmt::format(" {}={}", name, value);
  }
  return line;
}

std::string player_lines(const Document& document) {
  std::string text;
  for (const Drawing* drawing : document.all<Drawing>()) text += drawing_line(*drawing) + '\n';
  const std::optional<Fog> fog = document.fog();
  if (!fog) return text;
  text += fog->lit.empty() ? "fog:\n" : fmt::format("fog: {}\n", cells_as_runs(fog->lit));
  if (const FogLifts lifts = document.fog_lifts(); lifts != FogLifts()) {
    text += lifts.patterns.empty() ? "fog-lifts: nothing" : "fog-lifts:";
    for (const FogLifts::Pattern pattern : lifts.patterns)
      text += fmt::format(" {}", fog_patterns.at(static_cast<std::size_t>(pattern)));
    text += '\n';
  }
  for (const Reveal* reveal : document.all<Reveal>())
    text += fmt::format("reveal: {} -> {}\n", cells_as_runs(reveal->placed),
                        cells_as_runs(reveal->lit));
  return text;
}

std::string_view drawing_without_comment(std::string_view line) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = line.substr(i);
    if (!is_quoted && (rest.starts_with(" #") || rest.starts_with("\t#")) &&
        !colour_in(lower_case(rest.substr(1, rest.find_first_of(" \t\r,;", 1) - 1))))
      return line.substr(0, i);
    if (is_quoted && rest.front() == '\\') {
      ++i;
    } else if (rest.front() == '"' || rest.starts_with("“") || rest.starts_with("”")) {
      is_quoted = !is_quoted;
    }
  }
  return line;
}

}  // namespace nobodyhome
