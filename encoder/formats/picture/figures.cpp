#include "encoder/formats/picture/figures.hpp"

#include <cstdlib>

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

constexpr const char* grey = "#CFCFCF";
constexpr const char* dark_grey = "#8A8A8A";

// A clue, and what there is to know for drawing it.
struct Subject {
  const Layout& layout;
  const ClueIndex& clues;
  const Clue& clue;
  std::string label;
  const char* colour;
};

Figures line(const Subject& s) {
  Figures figures{{FigureKind::line, s.clue.cells, 0.2, "", s.colour}};
  if (s.clue.cells.size() == 1)
    figures.push_back({FigureKind::circle, s.clue.cells, 0.3, s.colour});
  if (!s.label.empty() && s.clue.cells.size() > 1) {
    figures.push_back(
        {FigureKind::circle, {s.clue.cells[0], s.clue.cells[1]}, 0.32, white, s.colour, s.label});
  }
  return figures;
}

Figures thermometer(const Subject& s) {
  return {{FigureKind::line, s.clue.cells, 0.28, "", s.colour},
          {FigureKind::circle, {s.clue.cell()}, 0.76, s.colour}};
}

Figures hollow_thermometer(const Subject& s) {
  Figures figures = thermometer(s);
  figures.push_back({FigureKind::line, s.clue.cells, 0.12, "", white});
  figures.push_back({FigureKind::circle, {s.clue.cell()}, 0.58, white});
  return figures;
}

Figures line_between_circles(const Subject& s) {
  return {{FigureKind::line, s.clue.cells, 0.07, "", s.colour},
          {FigureKind::circle, {s.clue.cells.front()}, 0.78, "#F2F2F2", s.colour},
          {FigureKind::circle, {s.clue.cells.back()}, 0.78, "#F2F2F2", s.colour}};
}

Figures line_between_diamonds(const Subject& s) {
  return {{FigureKind::line, s.clue.cells, 0.1, "", "#AABEEF"},
          {FigureKind::square, {s.clue.cells.front()}, 0.6, "#E7E6FF", s.colour, "", black, 45},
          {FigureKind::square, {s.clue.cells.back()}, 0.6, "#E7E6FF", s.colour, "", black, 45}};
}

Figures arrow(const Subject& s) {
  return {{FigureKind::arrow, shaft_from_bulb(s.clue), 0.05, "", s.colour},
          {FigureKind::pill, s.clue.origin, 0.78, white, s.colour}};
}

Figures given_digit(const Subject& s) {
  return {{FigureKind::text, s.clue.cells, 0.66, "", "", s.label}};
}

Figures small_digits(const Subject& s) {
  return {{FigureKind::text, s.clue.cells, 0.26, "", "",
           digits_in_a_line(s.clue.values, s.layout.size()), s.colour}};
}

Figures disc(const Subject& s) { return {{FigureKind::circle, s.clue.cells, 0.74, s.colour}}; }
Figures block(const Subject& s) { return {{FigureKind::square, s.clue.cells, 0.72, s.colour}}; }
Figures tint(const Subject& s) { return {{FigureKind::square, s.clue.cells, 0.92, s.colour}}; }
Figures cage(const Subject& s) {
  return {{FigureKind::cage, s.clue.cells, 1, "", s.colour, s.label}};
}

Figures shade(const Subject& s) {
  Figures figures{{FigureKind::shade, s.clue.cells, 1, s.colour}};
  if (!s.clue.origin.empty()) figures.push_back({FigureKind::shade, s.clue.origin, 1, s.colour});
  return figures;
}

template <FigureKind chevrons>
Figures fortress(const Subject& s) {
  Cells cells = s.clues.unmarked_neighbours(s.layout, s.clue);
  cells.insert(cells.begin(), s.clue.cell());
  return {{FigureKind::shade, s.clue.cells, 1, s.colour}, {chevrons, cells, 1, "", black}};
}

Figures dot(const Subject& s) {
  const bool dark = std::string_view(s.colour) == black;
  return {{FigureKind::circle, s.clue.cells, s.label.empty() ? 0.24 : 0.34, s.colour, black,
           s.label, dark ? white : black}};
}

Figures letter_on_edge(const Subject& s) {
  return {{FigureKind::square, s.clue.cells, 0.36, white, s.colour, s.label}};
}

Figures quadruple(const Subject& s) {
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < s.clue.values.size(); ++i) {
    if (i % 2 == 0) rows.emplace_back();
    rows.back() += (i % 2 == 0 ? "" : " ") + std::to_string(s.clue.values[i]);
  }
  return {{FigureKind::circle, s.clue.cells, s.layout.size() > 9 ? 0.7 : 0.6, white, s.colour,
           joined(rows, "\n")}};
}

Figures outside_number(const Subject& s) {
  return {
      {FigureKind::text, s.clue.origin, 0.5, "", "", s.label.empty() ? "?" : s.label, s.colour}};
}

template <FigureKind frame>
Figures framed_number(const Subject& s) {
  return {{frame, s.clue.origin, 0.7, white, s.colour, s.label}};
}

Figures little_killer(const Subject& s) {
  return {{FigureKind::small_arrow, {s.clue.origin.front(), s.clue.cell()}, 0.03, "", s.colour},
          {FigureKind::text, s.clue.origin, 0.42, "", "", s.label}};
}

template <bool rising>
Figures diagonal(const Subject& s) {
  const int far = s.layout.size() + 1;
  return {{FigureKind::line, rising ? Cells{{far, 0}, {0, far}} : Cells{{0, 0}, {far, far}}, 0.04,
           "", s.colour}};
}

struct Look {
  const Rule* rule;
  Figures (*draw)(const Subject&);
  const char* colour;
};

constexpr auto looks = std::to_array<Look>({
    {&rules::given, given_digit, black},
    {&rules::allowed, small_digits, "#444444"},
    {&rules::odd, disc, grey},
    {&rules::even, block, grey},
    {&rules::minimum, fortress<FigureKind::inward_chevrons>, "#DDDDDD"},
    {&rules::maximum, fortress<FigureKind::outward_chevrons>, "#BBBBBB"},
    {&rules::mark, outside_number, black},
    {&rules::numbered_room, outside_number, black},
    {&rules::extra_region, shade, "#B9C4D6"},
    {&rules::positive_diagonal, diagonal<true>, "#34BBE6"},
    {&rules::negative_diagonal, diagonal<false>, "#34BBE6"},
    {&rules::difference, dot, white},
    {&rules::ratio, dot, black},
    {&rules::xv, letter_on_edge, ""},
    {&rules::pair_sum, letter_on_edge, black},
    {&rules::quadruple, quadruple, black},
    {&rules::clone, shade, "#D9C9A3"},
    {&rules::palindrome, line, "#BDBDBD"},
    {&rules::row_indexer, tint, "#7CB9E866"},
    {&rules::column_indexer, tint, "#E87C7C66"},
    {&rules::box_indexer, tint, "#7CC77C66"},
    {&rules::cage, cage, black},
    {&rules::arrow, arrow, dark_grey},
    {&rules::little_killer, little_killer, black},
    {&rules::double_arrow, line_between_circles, "#C5394B"},
    {&rules::zipper, line, "#C6B5F2"},
    {&rules::region_sum, line, "#5CCBFA"},
    {&rules::thermo, thermometer, grey},
    {&rules::slow_thermo, hollow_thermometer, "#B4B4B4"},
    {&rules::between, line_between_circles, dark_grey},
    {&rules::lockout, line_between_diamonds, "#2B3FD6"},
    {&rules::renban, line, "#F29AF0"},
    {&rules::nabner, line, "#DCCB45"},
    {&rules::whispers, line, "#6FE076"},
    {&rules::entropic, line, "#FFC6A3"},
    {&rules::modular, line, "#4CC4B4"},
    {&rules::sandwich, outside_number, "#7A4A12"},
    {&rules::x_sum, framed_number<FigureKind::circle>, black},
    {&rules::skyscraper, framed_number<FigureKind::square>, black},
});

}  // namespace

Figures figures_of(const Layout& layout, const ClueIndex& clues, const Clue& clue) {
  const auto* const look = std::ranges::find(looks, clue.rule, &Look::rule);
  if (look == looks.end()) return {};
  return look->draw({layout, clues, clue, label_of(clue, layout.size()), look->colour});
}

std::string label_of(const Clue& clue, int size) {
  const Rule& rule = *clue.rule;
  if (clue.values.empty() ||
      (rule.usual_value != nullptr && clue.value() == rule.usual_value(size)))
    return "";
  if (rule.values == Values::x_or_v) return clue.value() == 10 ? "X" : "V";
  return std::to_string(clue.value());
}

Cells shaft_from_bulb(const Clue& arrow) {
  Cells path = arrow.cells;
  path.insert(path.begin(), *std::ranges::min_element(arrow.origin, {}, [&](Cell cell) {
                const Step step = arrow.cell() - cell;
                return cell == arrow.cell() ? max_size * 2
                                            : std::abs(step.rows) + std::abs(step.columns);
              }));
  return path;
}

}  // namespace nobodyhome
