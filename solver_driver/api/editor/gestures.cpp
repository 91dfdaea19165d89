#include "solver_driver/api/editor/gestures.hpp"

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/statement.hpp"
#include "solver_driver/queries/drafting/offers.hpp"

namespace nobodyhome::api {
namespace {

bool looks_like(const Rule& rule, std::initializer_list<Look::Style> styles) {
  return std::ranges::count(styles, rule.look.style) > 0;
}

// A kind that takes any cells is drawn as its look suggests.
bool is_drawn_as_a_line(const Rule& rule) {
  using enum Look::Style;
  if (rule.shape != Shape::list) return rule.shape == Shape::line && rule.look.style != cage;
  return rule.statement == nullptr
             ? rule.look.style == none
             : looks_like(rule, {line, loop, thermometer, line_between_circles, own_arrow,
                                 back_arrow, pointer});
}

}  // namespace

Gesture gesture_for(const Rule& rule) {
  using enum language::Footing;
  const Cells bend{{2, 1}, {1, 1}, {1, 2}};
  const Cells pair{{1, 1}, {1, 2}};
  const language::Footing footing = rule.statement != nullptr ? rule.statement->footing : any_cells;
  const Shape shape = usual_shape(rule);
  const std::string_view between = "Between cells";
  const std::string_view other = rule.look.style == Look::Style::none ? "Told in words" : "";
  const auto family = [&](std::string_view usual) { return other.empty() ? usual : other; };
  if (rule.look.style == Look::Style::inequality)
    return {"edge", between, 2, "Drag from the larger digit to the smaller.", pair};
  if (footing == point || (footing == any_cells && rule.look.style == Look::Style::dots))
    return {"point", between, 0,
            footing == point ? "Click a cell, an edge or a corner." : "Click an edge or a corner.",
            pair};
  if (footing == any_cells && shape != Shape::outside && is_drawn_as_a_line(rule))
    return {"line", family("Lines"), 0, "Drag along the line from its start.", bend};
  switch (shape) {
    case Shape::cell:
      return {rule.shape == Shape::cell ? "cell" : "area",
              "In cells",
              1,
              "Click a cell, or drag over several.",
              {{1, 1}}};
    case Shape::pair:
      return {"edge", between, 2, "Click an edge, or drag across it.", pair};
    case Shape::corner:
      return {"corner", between, 4, "Click a corner.", {{1, 1}, {1, 2}, {2, 2}, {2, 1}}};
    case Shape::arrow:
    case Shape::led:
      return {"arrow", family("Arrows"), 0,
              "Start at the cell that it leads from, and drag along the rest.", bend};
    case Shape::copy:
      return {"copy", "Cages and areas", 0,
              "Drag over the cells, and then click where the first of them is copied to.", pair};
    case Shape::outside:
      return {"outside", "Outside the grid", 1, "Click beside a row or column.", {{0, 1}}};
    case Shape::diagonal:
      return {"diagonal",
              "Outside the grid",
              2,
              "Drag from a place outside the grid along the diagonal.",
              {{0, 0}, {1, 1}}};
    case Shape::parts:
      return {"parts",
              family("Cages and areas"),
              0,
              "Drag over each part in turn, and press Esc after the last.",
              {{1, 1}, {2, 2}}};
    default:
      return {rule.shape == Shape::line ? "line" : "area", family("Cages and areas"), 0,
              "Drag over the cells.", pair};
  }
}

std::string_view open_ends_of(const Rule& rule) {
  using enum Look::Style;
  if (looks_like(rule, {line_between_circles, line_between_diamonds})) return "neither";
  return rule.has_origin() ||
                 looks_like(rule, {thermometer, hollow_thermometer, own_arrow, back_arrow, pointer})
             ? "tip"
             : "both";
}

bool may_retrace(const Rule& rule) {
  return &rule == &rules::renban || &rule == &rules::nabner || &rule == &rules::whispers;
}

std::string setters_name(const Rule& rule, std::string_view key) {
  static const std::map<std::string_view, std::string_view> usual{
      {"cage", "killer cage"},
      {"whispers", "whisper with a number"},
      {"german-whispers", "German whisper"},
      {"dutch-whispers", "Dutch whisper"},
      {"difference", "white Kropki dot"},
      {"ratio", "black Kropki dot"},
      {"xv", "X or V"},
      {"x", "X"},
      {"v", "V"},
      {"x-sum", "X-sum"},
      {"diagonal-x-sum", "diagonal X-sum"},
      {"sum", "sum on an edge"},
      {"total", "sum cage"},
      {"allowed", "allowed digits"},
      {"mark", "Nobody Home mark"},
      {"maximum", "fortress (maximum)"},
      {"renban", "renban line"},
      {"nabner", "nabner line"},
      {"entropic", "entropic line"},
      {"modular", "modular line"},
      {"between", "between line"},
      {"lockout", "lockout line"},
      {"zipper", "zipper line"},
      {"sequence", "sequence line"},
      {"equal-sum", "equal sums"},
      {"region-sum", "region sum line"}};
  if (rule.statement == nullptr && usual.contains(key)) return std::string(usual.at(key));
  return replaced(std::string(key != rule.name || rule.words.noun.empty() ? key : rule.words.noun),
                  "-", " ");
}

}  // namespace nobodyhome::api
