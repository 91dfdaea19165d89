#include "encoder/formats/picture/figures.hpp"

#include <cstdlib>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

using Style = Look::Style;
using Kind = FigureKind;

// The last three are also the colours of tints, and are passed over in a puzzle that has any.
constexpr std::array area_colours{"#F0A03055", "#8860E055", "#C8C02055", "#D860C055",
                                  "#80503055", "#4F8FE055", "#48B86055", "#E0585055"};

// A, B, and after Z, AA.
std::string letters_for(int number, char first) {
  constexpr int alphabet = 26;
  return (number >= alphabet ? letters_for(number / alphabet - 1, first) : "") +
         static_cast<char>(first + number % alphabet);
}

// Pale, so that digits can be read on it.
std::string as_a_tint(const std::string& colour) {
  return opacity_of(colour) < 1 ? colour : faded(colour, 0.4);
}

bool stands_on_a_point(const Clue& clue) {
  return clue.rule->statement != nullptr && clue.rule->statement->footing > language::Footing::cell;
}

// One at the rim of the clue's first cell for each of its values that is a direction.
Figures direction_arrows(const Clue& clue, const std::string& colour) {
  Figures arrows;
  if (clue.rule->statement == nullptr) return arrows;
  const Cell cell = clue.origin.empty() ? clue.cell() : clue.origin.front();
  for (const std::string& word : words_of(values_in_words(clue))) {
    if (const std::optional<int> way = direction_called(word)) {
      arrows.push_back({Role::fixed,
                        Kind::small_arrow,
                        {cell, cell + direction_numbered(*way).step},
                        straight_directions.contains(*way) ? 0.74 : 0.95,
                        "",
                        colour});
    }
  }
  return arrows;
}

class Painter {
 public:
  explicit Painter(const Puzzle& puzzle)
      : layout_(puzzle.layout),
        clues_(puzzle),
        has_plain_numbers_(has_style(puzzle, Style::number_outside)),
        has_tints_(has_style(puzzle, Style::tint)) {
    for (const Clue& clue : puzzle.clues) areas_ += clue.rule->look.style == Style::area ? 1 : 0;
  }

  Portrait portrait_of(const Clue& clue, const Styling& restyle, bool is_drawn) {
    const Rule& rule = *clue.rule;
    Styling styling = rule.is(StatementRole::kind) ? rule.statement->styling : Styling();
    styling.update(restyle);
    const bool takes_a_shape = !clue.cells.empty() && rule.shape != Shape::diagonal;
    const Look look = restyle.shape.empty() || !takes_a_shape
                          ? rule.look
                          : look_called(restyle.shape, rule.shape == Shape::outside);
    Portrait portrait{&clue, restyle, look.style, std::string(look.colour)};
    std::string label = std::string(rule.look.prefix) + label_of(clue, layout_);
    for (const Preset& preset : rule.spelling.presets) {
      if (preset.colour.empty() || clue.value() != preset.value(layout_)) continue;
      portrait.colour = preset.colour;
      label.clear();
    }
    portrait.is_an_empty_cell = &rule == &rules::given && layout_.stands_for_empty(clue.value());
    portrait.colour = styling.colour.value_or(portrait.colour);
    if (styling.label) label = replaced(*styling.label, "{}", joined(shown_values(clue), " "));
    if (!is_drawn || styling.is_hidden) return portrait;

    // In the middle of a cell, a label would pass for its digit.
    const bool is_on_a_digit = stands_on_a_point(clue) && clue.cells.size() == 1;
    Figures& figures = portrait.figures =
        in_style(clue, look.style, portrait.colour, is_on_a_digit ? "" : label);
    if (figures.empty()) return portrait;
    if (Figures arrows = direction_arrows(clue, portrait.colour); !arrows.empty()) {
      if (look.style == Style::pointer) figures.clear();
      figures.insert(figures.end(), arrows.begin(), arrows.end());
    }
    const auto has_text = [](const Figure& figure) { return !figure.text.empty(); };
    if (!label.empty() && !clue.cells.empty() && std::ranges::none_of(figures, has_text))
      figures.push_back({Role::total, Kind::text, {clue.cell()}, 0.24, white, "", label});
    // Between two subgrids, an arrow shows which of the lines is meant.
    if (clue.names_its_line)
      figures.push_back(
          {Role::outside, Kind::small_arrow, {clue.origin.front(), clue.cell()}, 1, "", black});
    apply_styling(styling, figures);
    return portrait;
  }

 private:
  Figures in_style(const Clue& clue, Style style, const std::string& colour, std::string label) {
    const Cells& cells = clue.cells;
    switch (style) {
      case Style::none:
        return {};
      case Style::corner_label:
        // At the top right it is clear of the cell's digit and of a cage's total.
        return {{.role = Role::fixed,
                 .kind = Kind::circle,
                 .cells = cells,
                 .size = 0.32,
                 .fill = "#E0E0E0",
                 .text = label,
                 .shift = {0.28, -0.28}}};
      case Style::digit:
        if (!clue.values.empty() && layout_.stands_for_empty(clue.value()))
          return {{Role::fixed, Kind::text, cells, 0.66, "", "", "×", "#808080"}};
        return {{Role::digit, Kind::text, cells, 0.66, "", "", label, colour}};
      case Style::small_digits:
        return {{Role::footnote, Kind::text, cells, 0.22, "", "", small_digits(clue), colour}};
      case Style::disc:
        return {{Role::shape, Kind::circle, cells, 0.7, colour}};
      case Style::ring:
        return rings(clue, colour);
      case Style::loop: {
        Cells closed = cells;
        closed.push_back(cells.front());
        return line(closed, label, colour);
      }
      case Style::inequality:
        return inequalities(cells);
      case Style::block:
        return {{Role::shape, Kind::square, cells, 0.69, colour}};
      case Style::tint:
        return {{Role::area, Kind::shade, cells, 1, as_a_tint(colour)}};
      case Style::area:
        return area(clue, colour);
      case Style::inward_chevrons:
      case Style::outward_chevrons:
        return fortress(
            clue, style == Style::inward_chevrons ? Kind::inward_chevrons : Kind::outward_chevrons,
            colour);
      case Style::cage:
        return cage(distinct(cells), label, colour);
      case Style::line:
        return clue.origin.empty() ? line(cells, label, colour)
                                   : line_from_a_bulb(clue, label, colour);
      case Style::circles:
      case Style::squares:
      case Style::diamonds:
      case Style::shading:
        return on_each_cell(clue, style, label, colour);
      case Style::walls:
      case Style::doors:
        return along_edges(cells, style == Style::walls ? Kind::wall : Kind::door, label, colour);
      case Style::own_arrow:
      case Style::back_arrow:
      case Style::pointer:
        return arrows(clue, style, label, colour);
      case Style::dots:
        return dots(cells, label, colour, stands_on_a_point(clue));
      case Style::thermometer: {
        Figures figures{{Role::path, Kind::line, cells, 0.3, "", colour},
                        {Role::shape, Kind::circle, {cells.front()}, 0.84, colour}};
        if (!label.empty())
          figures.push_back({Role::total, Kind::text, {cells.front()}, 0.24, white, "", label});
        return figures;
      }
      case Style::hollow_thermometer:
        return {{.role = Role::path,
                 .kind = Kind::line,
                 .cells = cells,
                 .size = 0.3,
                 .outline = colour,
                 .hollow = true},
                {Role::shape, Kind::circle, {cells.front()}, 0.8, white, colour}};
      case Style::line_between_circles:
        return line_with_ends({Role::path, Kind::line, cells, 0.07, "", colour},
                              {Role::shape, Kind::circle, {}, 0.78, "#F2F2F2", colour}, label);
      case Style::line_between_diamonds:
        return line_with_ends(
            {Role::path, Kind::line, cells, 0.1, "", "#AABEEF"},
            {Role::shape, Kind::square, {}, 0.62, "#E7E6FF", colour, "", black, 45}, label);
      case Style::arrow:
        return {{Role::path, Kind::arrow, shaft_from_bulb(clue), 0.05, "", colour},
                {Role::shape, Kind::pill, clue.origin, 0.82, white, colour}};
      case Style::dot:
        return mark({Role::mark, Kind::circle, cells, label.empty() ? 0.3 : 0.36, colour, black,
                     label, colour == black ? white : black});
      case Style::label_on_edge:
        return mark({Role::mark, Kind::square, cells, 0.34, white, colour, label});
      case Style::digits_on_corner:
        return {{Role::mark, Kind::circle, cells, layout_.digits().most > 9 ? 0.7 : 0.6, white,
                 colour, in_rows_of_two(clue)}};
      case Style::room_outside:
        if (label.empty()) label = "?";
        if (has_plain_numbers_)
          return {
              {Role::outside, Kind::square, clue.origin, 0.56, white, colour, label, black, 45}};
        [[fallthrough]];
      case Style::number_outside:
        if (label.empty()) label = "•";
        return {{Role::outside, Kind::text, clue.origin, 0.5, "", "", label, colour}};
      case Style::circle_outside:
      case Style::square_outside:
        return {{Role::outside, style == Style::circle_outside ? Kind::circle : Kind::square,
                 clue.origin, 0.7, white, colour, label}};
      case Style::arrow_outside:
        return {
            {Role::outside, Kind::small_arrow, {clue.origin.front(), clue.cell()}, 1, "", colour},
            {Role::outside, Kind::text, clue.origin, 0.42, "", "", label}};
      case Style::rising_diagonal:
        return {{Role::path,
                 Kind::line,
                 {{layout_.rows() + 1, 0}, {0, layout_.columns() + 1}},
                 0.04,
                 "",
                 colour}};
      case Style::falling_diagonal:
        return {{Role::path,
                 Kind::line,
                 {{0, 0}, {layout_.rows() + 1, layout_.columns() + 1}},
                 0.04,
                 "",
                 colour}};
    }
    return {};
  }

  static Figures line(const Cells& cells, const std::string& label, const std::string& colour) {
    Figures figures{{Role::path, Kind::line, cells, 0.17, "", colour}};
    if (cells.size() == 1) figures = {{Role::shape, Kind::circle, cells, 0.36, colour}};
    if (!label.empty() && cells.size() > 1)
      figures.push_back(
          {Role::mark, Kind::circle, {cells[0], cells[1]}, 0.32, white, colour, label});
    return figures;
  }

  static Figures line_from_a_bulb(const Clue& clue, const std::string& label,
                                  const std::string& colour) {
    Figures figures = line(shaft_from_bulb(clue), label, colour);
    figures.front().size = 0.12;
    for (const Cell cell : clue.origin)
      figures.push_back({Role::shape, Kind::circle, {cell}, 0.78, white, colour});
    return figures;
  }

  static Figures arrows(const Clue& clue, Style style, const std::string& label,
                        const std::string& colour) {
    Cells path = clue.origin.empty() ? clue.cells : shaft_from_bulb(clue);
    if (style == Style::back_arrow) std::ranges::reverse(path);
    const auto sign_for = [](Cell from, Cell to) {
      constexpr std::array signs{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
      return signs.at(3 * std::clamp(to.row - from.row, -1, 1) +
                      std::clamp(to.column - from.column, -1, 1) + 4);
    };
    const std::string sign = sign_for(path.front(), path[path.size() > 1 ? 1 : 0]);
    if (clue.rule->shape == Shape::outside)
      return {{Role::outside, Kind::text, clue.origin, label.empty() ? 0.6 : 0.4, "", "",
               sign + label, colour}};
    Figures figures{{Role::path, Kind::arrow, path, 0.05, "", colour}};
    if (style == Style::pointer || std::ranges::adjacent_find(path) != path.end() ||
        path.size() < 2) {
      figures = {{Role::tag, Kind::text, {path.front()}, 0.34, "", "", sign, colour}};
    } else {
      for (const Cell cell : clue.origin)
        figures.push_back({Role::shape, Kind::circle, {cell}, 0.76, white, colour});
    }
    if (!label.empty())
      figures.push_back({Role::total, Kind::text, {path.front()}, 0.24, white, "", label, colour});
    return figures;
  }

  static Figures on_each_cell(const Clue& clue, Style style, const std::string& label,
                              const std::string& colour) {
    Figure shape{Role::shape, style == Style::circles ? Kind::circle : Kind::square,
                 clue.cells,  style == Style::diamonds ? 0.6 : 0.78,
                 "",          colour};
    shape.angle = style == Style::diamonds ? 45 : 0;
    if (style == Style::shading) {
      shape = {Role::area, Kind::shade, {}, 1, as_a_tint(colour)};
    } else if (stands_on_a_point(clue)) {
      return {{Role::mark, shape.kind, clue.cells,
               (clue.cells.size() == 1 ? 0.9 : 0.56) * shape.size, white, colour, label, black,
               shape.angle}};
    } else if (clue.rule->shape == Shape::pair || clue.rule->shape == Shape::corner) {
      return {{Role::mark, shape.kind, clue.cells, shape.size / 2, white, colour, label, black,
               shape.angle}};
    }
    Figures figures;
    for (const Cell cell : distinct(clue.cells)) {
      shape.cells = {cell};
      figures.push_back(shape);
    }
    return figures;
  }

  static Figures along_edges(const Cells& cells, Kind kind, const std::string& label,
                             const std::string& colour) {
    Figures figures;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (cells[i - 1] != cells[i])
        figures.push_back({Role::fixed, kind, {cells[i - 1], cells[i]}, 0.12, "", colour});
    }
    if (!figures.empty() && !label.empty() && kind == Kind::wall)
      figures.push_back(
          {Role::mark, Kind::circle, figures.front().cells, 0.34, white, colour, label});
    return figures;
  }

  // One on the corner of four cells, one beside a lone cell's digit, and else one between each two.
  static Figures dots(const Cells& cells, const std::string& label, const std::string& colour,
                      bool is_centred) {
    Figure dot{Role::mark, Kind::circle, distinct(cells), label.empty() ? 0.3 : 0.38,
               colour,     black,        label,           colour == black ? white : black};
    const Cell first = dot.cells.front();
    if (is_centred ||
        dot.cells == Cells{first, first + Step{0, 1}, first + Step{1, 0}, first + Step{1, 1}})
      return {dot};
    if (dot.cells.size() == 1) {
      dot.role = Role::fixed;
      dot.shift = {0.28, 0.28};
      return {dot};
    }
    Figures figures;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      dot.cells = {cells[i - 1], cells[i]};
      if (cells[i - 1] != cells[i]) std::ranges::move(mark(dot), std::back_inserter(figures));
    }
    return figures;
  }

  static Figures inequalities(const Cells& cells) {
    Figures figures;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const Step way = cells[i] - cells[i - 1];
      const char* sign = way.rows > 0 ? "∨" : "∧";
      if (std::abs(way.columns) >= std::abs(way.rows)) sign = way.columns > 0 ? ">" : "<";
      for (Figure& figure :
           mark({Role::mark, Kind::square, {cells[i - 1], cells[i]}, 0.34, white, "", sign}))
        figures.push_back(std::move(figure));
    }
    return figures;
  }

  Figures rings(const Clue& clue, const std::string& colour) {
    const std::string letters = letters_for(regions_drawn_++, 'a');
    Figures figures;
    for (const Cell cell : clue.cells) {
      figures.push_back({Role::shape, Kind::circle, {cell}, 0.8, "", colour});
      if (clues_.of(*clue.rule).size() > 1)
        figures.push_back({Role::tag, Kind::text, {cell}, 0.2, "", "", letters, colour});
    }
    return figures;
  }

  static Figures line_with_ends(const Figure& path, Figure end, const std::string& label) {
    Figures figures{path};
    for (const Cell cell : {path.cells.front(), path.cells.back()}) {
      end.cells = {cell};
      figures.push_back(end);
    }
    if (!label.empty() && path.cells.size() > 1)
      figures.push_back({Role::mark,
                         Kind::circle,
                         {path.cells[0], path.cells[1]},
                         0.32,
                         white,
                         end.outline,
                         label});
    return figures;
  }

  static Figures cage(const Cells& cells, const std::string& label, const std::string& colour) {
    Figures figures{{Role::border, Kind::cage, cells, cage_size, "", colour}};
    if (!label.empty())
      figures.push_back(
          {Role::total, Kind::text, {std::ranges::min(cells)}, 0.24, white, "", label, colour});
    return figures;
  }

  // Between cells that are not neighbours, a hairline shows which are meant.
  static Figures mark(const Figure& figure) {
    if (are_neighbours(figure.cells[0], figure.cells[1])) return {figure};
    return {figure,
            {.role = Role::path,
             .kind = Kind::line,
             .cells = figure.cells,
             .size = 0.02,
             .outline = black,
             .added = true}};
  }

  [[nodiscard]] Figures fortress(const Clue& clue, Kind chevrons, const std::string& colour) const {
    Cells cells = clues_.unmarked_neighbours(layout_, clue);
    cells.insert(cells.begin(), clue.cell());
    return {{Role::area, Kind::shade, clue.cells, 1, as_a_tint(colour)},
            {Role::fixed, chevrons, cells, 1, "", black}};
  }

  // A clone's cells are labelled A1, A2 and so on, and any other area's with one small letter.
  Figures area(const Clue& clue, const std::string& own_colour) {
    const bool copy = !clue.origin.empty();
    const std::string letters =
        letters_for(copy ? copies_drawn_ : regions_drawn_, copy ? 'A' : 'a');
    const std::string colour = own_colour.empty()
                                   ? area_colours[(copies_drawn_ + regions_drawn_) %
                                                  (area_colours.size() - (has_tints_ ? 3 : 0))]
                                   : as_a_tint(own_colour);
    ++(copy ? copies_drawn_ : regions_drawn_);
    Figures figures;
    for (const Cells* part : {&clue.origin, &clue.cells}) {
      int number = 0;
      for (const Cell cell : *part) {
        figures.push_back({.role = Role::area,
                           .kind = Kind::shade,
                           .cells = {cell},
                           .fill = colour,
                           .added = true});
        if (!copy && areas_ == 1) continue;
        figures.push_back({Role::tag,
                           Kind::text,
                           {cell},
                           0.2,
                           "",
                           "",
                           letters + (copy ? std::to_string(++number) : ""),
                           "#333333"});
      }
    }
    return figures;
  }

  [[nodiscard]] std::string small_digits(const Clue& clue) const {
    return fmt::format("{}", fmt::join(shown_values(clue), layout_.digits().most > 9 ? " " : ""));
  }

  static std::string in_rows_of_two(const Clue& clue) {
    std::string text;
    const std::vector<std::string> values = shown_values(clue);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (i > 0) text += i % 2 == 0 ? '\n' : ' ';
      text += values[i];
    }
    return text;
  }

  const Layout& layout_;
  ClueIndex clues_;
  bool has_plain_numbers_;
  bool has_tints_;
  int areas_ = 0;
  int copies_drawn_ = 0;
  int regions_drawn_ = 0;
};

}  // namespace

Portraits portraits_of(const Puzzle& puzzle, const Restyles& restyles) {
  const std::vector<Styling> stylings = restyling_of(puzzle, restyles).stylings;
  Painter painter(puzzle);
  Portraits portraits;
  portraits.reserve(puzzle.clues.size());
  for (const Clue& clue : puzzle.clues) {
    const bool said_again = !portraits.empty() && *portraits.back().clue == clue &&
                            clue.rule->look.style != Style::area;
    portraits.push_back(painter.portrait_of(clue, stylings[portraits.size()],
                                            !said_again && !has_extra_cells(clue)));
  }
  return portraits;
}

std::string label_of(const Clue& clue, const Layout& layout) {
  const Rule& rule = *clue.rule;
  if (rule.values == Values::own) return joined(shown_values(clue), " ");
  if (rule.values == Values::code || rule.values == Values::digits ||
      rule.values == Values::digit_groups) {
    std::string text = values_in_words(clue);
    if (layout.digits().most <= 9) std::erase(text, ' ');
    return text;
  }
  if (clue.values.empty() ||
      (rule.form.usual_value != nullptr && clue.value() == rule.form.usual_value(layout)))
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
