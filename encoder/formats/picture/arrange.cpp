#include "encoder/formats/picture/arrange.hpp"

#include <cmath>
#include <map>

#include "encoder/puzzle/puzzle.hpp"
#include "encoder/puzzle/statement.hpp"
#include "encoder/rules/describe.hpp"

namespace nobodyhome {
namespace {

constexpr const char* dark_outline = "#555555";
// More than this many in one room cannot be told apart, and would take quadratic time to try.
constexpr std::size_t most_in_a_room = 4;

struct Occupant {
  Portrait* portrait;
  Figure* figure;
};
using Occupants = std::vector<Occupant>;

Occupants all_with(Portraits& portraits, Role role) {
  Occupants found;
  for (Portrait& portrait : portraits) {
    for (Figure& figure : portrait.figures) {
      if (figure.role == role) found.push_back({&portrait, &figure});
    }
  }
  return found;
}

std::map<Cell, Occupants> by_cell(Portraits& portraits, Role role) {
  std::map<Cell, Occupants> rooms;
  for (const Occupant& occupant : all_with(portraits, role))
    rooms[occupant.figure->cells.front()].push_back(occupant);
  return rooms;
}

// Takes a place in each room, and returns those who were there before.
template <class Room>
Occupants enter(std::map<Room, Occupants>& rooms, const std::vector<Room>& wanted,
                Occupant newcomer) {
  Occupants met;
  for (const Room& room : wanted) {
    Occupants& there = rooms[room];
    if (!there.empty() && there.back().figure == newcomer.figure) continue;
    met.insert(met.end(), there.begin(), there.end());
    if (there.size() <= 2 * most_in_a_room) there.push_back(newcomer);
  }
  return met;
}

bool share_a_step(const Cells& a, const Cells& b) {
  constexpr std::size_t most_compared = 40'000;
  if (a.size() * b.size() > most_compared) return true;
  for (std::size_t i = 1; i < a.size(); ++i) {
    for (std::size_t j = 1; j < b.size(); ++j) {
      if (std::minmax(a[i - 1], a[i]) == std::minmax(b[j - 1], b[j])) return true;
    }
  }
  return false;
}

bool are_confusable(const Occupant& a, const Occupant& b) {
  const Clue& one = *a.portrait->clue;
  const Clue& other = *b.portrait->clue;
  const Look::Style style = a.portrait->style;
  // Branches from one bulb are meant to run together.
  const bool has_bulb = style == Look::Style::thermometer ||
                        style == Look::Style::hollow_thermometer || style == Look::Style::arrow;
  if (one.rule == other.rule && has_bulb && a.figure->cells.front() == b.figure->cells.front())
    return false;
  const bool run_together = style == Look::Style::line && a.figure->outline == b.figure->outline;
  return run_together || share_a_step(a.figure->cells, b.figure->cells);
}

bool is_wide_and_grey(const Occupant& path) {
  const std::string& colour = path.figure->outline;
  return path.figure->size > 0.1 && common_name_of(colour) == "grey";
}

// Lines that run together get different widths, the narrower on top.
void nest_paths(Portraits& portraits) {
  constexpr double step = 0.19;
  constexpr double narrow = 0.13;
  Occupants paths = all_with(portraits, Role::path);
  std::ranges::stable_sort(paths, {}, [](const Occupant& path) { return path.figure->size; });
  std::map<Cell, Occupants> rooms;
  for (const Occupant& path : paths) {
    Occupants met = enter(rooms, path.figure->cells, path);
    std::ranges::sort(
        met, {}, [](const Occupant& other) { return std::pair(other.figure->size, other.figure); });
    met.erase(
        std::unique(met.begin(), met.end(), [](auto& a, auto& b) { return a.figure == b.figure; }),
        met.end());
    for (const Occupant& other : met) {
      if (!are_confusable(path, other)) continue;
      if (!other.figure->added && !other.figure->hollow)
        other.figure->size = std::min(other.figure->size, narrow);
      path.figure->size = std::max(path.figure->size, other.figure->size + step);
      // One grey line within another looks like a hollow one.
      if (is_wide_and_grey(path) && is_wide_and_grey(other)) other.portrait->obscured = true;
      if (other.figure->casing.empty()) other.figure->casing = white;
      other.figure->added = path.figure->added = true;
    }
    if (path.figure->size < 1) continue;
    path.figure->size = 1;
    path.portrait->obscured = true;
  }
}

// Shapes in one cell lie inside each other. A plain one gets an outline wherever it could pass for
// part of something else.
void nest_shapes(Portraits& portraits) {
  constexpr double step = 0.2;
  constexpr double smallest = 0.2;
  const std::map<Cell, Occupants> shaded = by_cell(portraits, Role::area);
  std::map<Cell, Occupants> crossed;
  for (const Occupant& path : all_with(portraits, Role::path))
    enter(crossed, path.figure->cells, path);

  Occupants shapes = all_with(portraits, Role::shape);
  const auto is_alone = [](const Occupant& shape) { return shape.portrait->figures.size() == 1; };
  std::ranges::stable_sort(shapes, {}, [&](const Occupant& shape) {
    return std::pair(is_alone(shape), -shape.figure->size);
  });
  std::map<Cell, Occupants> rooms;
  for (const Occupant& shape : shapes) {
    Figure& figure = *shape.figure;
    const Occupants& before = rooms[figure.cells.front()];
    const auto twin = std::ranges::find_if(before, [&](const Occupant& other) {
      return other.portrait->clue->rule == shape.portrait->clue->rule &&
             other.figure->cells == figure.cells;
    });
    if (twin != before.end()) {
      figure.cells.clear();
      continue;
    }
    const Occupants met = enter(rooms, figure.cells, shape);
    for (const Occupant& outer : met) {
      const bool corners_stick_out =
          figure.kind == FigureKind::square && outer.figure->kind != FigureKind::square;
      figure.size =
          std::min(figure.size, (outer.figure->size - step) * (corners_stick_out ? 0.88 : 1));
      outer.figure->encloses = true;
    }
    const Cell cell = figure.cells.front();
    if (met.empty() && !shaded.contains(cell) && !(is_alone(shape) && crossed.contains(cell)))
      continue;
    figure.added = !met.empty() || figure.outline.empty();
    if (figure.outline.empty()) figure.outline = dark_outline;
    if (figure.size >= smallest) continue;
    figure.size = smallest;
    shape.portrait->obscured = true;
  }
}

// Areas that share a cell get a stripe of it each.
void stripe_areas(Portraits& portraits) {
  for (const auto& [cell, areas] : by_cell(portraits, Role::area)) {
    const auto stripes = static_cast<double>(areas.size());
    for (std::size_t i = 0; areas.size() > 1 && i < areas.size(); ++i) {
      areas[i].figure->added = true;
      areas[i].figure->aspect = 1 / stripes;
      areas[i].figure->shift.y = (static_cast<double>(i) + 0.5) / stripes - 0.5;
    }
  }
}

// Cages that share a cell get different colours and insets, and their totals the same colours.
void inset_borders(Portraits& portraits) {
  constexpr std::array<const char*, most_in_a_room> colours{black, "#D02020", "#1560D8", "#108030"};
  std::map<Cell, Occupants> rooms;
  for (const Occupant& border : all_with(portraits, Role::border)) {
    std::set<std::string_view> taken;
    for (const Occupant& other : enter(rooms, border.figure->cells, border))
      taken.insert(other.figure->outline);
    if (taken.empty()) continue;
    const auto colour =
        std::ranges::find_if(colours, [&](const char* free) { return !taken.contains(free); });
    if (colour == colours.end()) border.portrait->obscured = true;
    if (colour == colours.begin() || colour == colours.end()) continue;
    border.figure->size -= 0.13 * static_cast<double>(colour - colours.begin());
    for (Figure& figure : border.portrait->figures) {
      (figure.role == Role::border ? figure.outline : figure.ink) = *colour;
      figure.added = true;
    }
  }
}

// Small texts start at `corner`, and go on across the cell and then in the next line.
void set_notes(Portraits& portraits, Role role, Point corner) {
  constexpr double room = 0.92;
  for (const auto& [cell, notes] : by_cell(portraits, role)) {
    double used = 0;
    double line = 0;
    for (const Occupant& note : notes) {
      Figure& figure = *note.figure;
      const double width = 0.58 * figure.size * static_cast<double>(figure.text.size()) + 0.05;
      if (used > 0 && (corner.x == 0 || used + width > room)) {
        used = 0;
        line += figure.size;
      }
      figure.shift = {corner.x == 0 ? 0 : corner.x - std::copysign(used + width / 2, corner.x),
                      corner.y - std::copysign(line, corner.y)};
      figure.added = figure.added || role != Role::total || notes.size() > 1;
      if (line > 0.5) note.portrait->obscured = true;
      used += width;
    }
  }
}

void spread_digits(Portraits& portraits) {
  for (const auto& [cell, digits] : by_cell(portraits, Role::digit)) {
    for (std::size_t i = 1; i < digits.size(); ++i) {
      digits[i].figure->size = 0.3;
      digits[i].figure->shift = {0.34, 0};
      digits[i].portrait->obscured = true;
    }
  }
}

// Marks on one edge stand side by side along it. In f-puzzles the first must cover what SudokuPad
// draws in the middle, unless it is a letter, which it draws on top.
void spread_marks(Portraits& portraits, Medium medium) {
  constexpr std::size_t most_marks = 3;
  std::map<std::pair<long, long>, Occupants> rooms;
  for (const Occupant& mark : all_with(portraits, Role::mark)) {
    const Point at = mark.figure->centre();
    rooms[{std::lround(4 * at.x), std::lround(4 * at.y)}].push_back(mark);
  }
  for (auto& [place, marks] : rooms) {
    if (marks.size() == 1) continue;
    std::stable_partition(marks.begin(), marks.end(), [](const Occupant& mark) {
      return mark.portrait->clue->rule->values == Values::x_or_v;
    });
    const Cells& first = marks.front().figure->cells;
    const Point along =
        first.size() == 2 && first[0].row == first[1].row ? Point{0, 1} : Point{1, 0};
    double step = 0.34;
    for (const Occupant& mark : marks) step = std::max(step, mark.figure->size);
    const double off_centre = medium == Medium::picture && marks.size() == 2 ? step / 2 : 0;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      Figure& figure = *marks[i].figure;
      figure.shift = (std::array{0.0, step, -step}[i % most_marks] - off_centre) * along;
      figure.added = true;
      if (medium == Medium::fpuzzles) figure.size = std::max(figure.size, 0.32);
      if (i >= most_marks) marks[i].portrait->obscured = true;
    }
  }
}

// In a picture, clues at one place outside stand behind each other. In f-puzzles they must share
// it.
void stack_outside(Portraits& portraits, const Layout& layout, Medium medium) {
  constexpr std::array<Point, most_in_a_room> quarters{
      {{-0.24, -0.2}, {0.24, 0.2}, {0.24, -0.26}, {-0.24, 0.26}}};
  std::map<Cell, std::vector<Portrait*>> rooms;
  for (Portrait& portrait : portraits) {
    if (!portrait.figures.empty() && portrait.figures.front().role == Role::outside)
      rooms[portrait.clue->origin.front()].push_back(&portrait);
  }
  for (const auto& [place, stack] : rooms) {
    for (std::size_t i = 0; stack.size() > 1 && i < stack.size(); ++i) {
      const Step inward = layout.is_one_grid() && layout.is_beside_a_line(place)
                              ? layout.lines_seen_from(place).front().front() - place
                              : stack[i]->clue->cell() - place;
      const Point in = centre_of(place + inward) - centre_of(place);
      for (Figure& figure : stack[i]->figures) {
        // Each steps back along its own line of sight, which may be a diagonal.
        figure.shift = ring_width * static_cast<double>(i) *
                       (centre_of(place) - centre_of(stack[i]->clue->cell()));
        if (medium == Medium::picture) continue;
        // f-puzzles has no way to name a point beyond the middle of the ring.
        const Point quarter = quarters[i % quarters.size()];
        figure.shift = {in.x == 0 ? quarter.x : in.x * (quarter.x + 0.24) / 2,
                        in.y == 0 ? quarter.y : in.y * (quarter.y + 0.26) / 2};
        if (in.x != 0 && in.y != 0) figure.shift = 0.25 * static_cast<double>(i % 2) * in;
        figure.size *= 0.6;
        figure.added = true;
      }
      stack[i]->obscured = medium == Medium::fpuzzles && stack.size() > 2;
    }
  }
}

// A picture has a ring for each of a clue's several numbers. In f-puzzles they must fit one place.
void spread_numbers_outside(Portraits& portraits, Medium medium) {
  constexpr std::size_t most_spread = 12;
  std::map<Cell, double> pushed_out;
  for (Portrait& portrait : portraits) {
    const Clue& clue = *portrait.clue;
    if (clue.rule->shape != Shape::outside || portrait.figures.empty()) continue;
    const Point outward = centre_of(clue.origin.front()) - centre_of(clue.cell());
    double& earlier = pushed_out[clue.origin.front()];
    for (Figure& figure : portrait.figures) figure.shift = figure.shift + earlier * outward;
    const std::vector<std::string> values = shown_values(clue);
    const std::size_t count = clue.rule->values == Values::code ? 1 : values.size();
    Figure& label = portrait.figures.back();
    const bool has_a_label = portrait.restyle.label || (clue.rule->statement != nullptr &&
                                                        clue.rule->statement->styling.label);
    if (count < 2 || label.kind != FigureKind::text || has_a_label) continue;
    if (medium == Medium::fpuzzles || count > most_spread) {
      if (outward.x == 0) std::ranges::replace(label.text, ' ', '\n');
      label.size = std::min(label.size, 0.8 / static_cast<double>(count));
      portrait.obscured = portrait.obscured || count > 3;
      continue;
    }
    Figure number = label;
    portrait.figures.pop_back();
    for (std::size_t i = 0; i < count; ++i) {
      // They read downwards, or from left to right.
      number.text = values[outward.x + outward.y < 0 ? count - 1 - i : i];
      portrait.figures.push_back(number);
      number.shift = number.shift + ring_width * outward;
    }
    earlier += ring_width * static_cast<double>(count - 1);
  }
}

}  // namespace

Portraits arranged_portraits(const Puzzle& puzzle, Medium medium, const Restyles& restyles) {
  Portraits portraits = portraits_of(puzzle, restyles);
  nest_paths(portraits);
  nest_shapes(portraits);
  stripe_areas(portraits);
  inset_borders(portraits);
  set_notes(portraits, Role::total, {-0.46, -0.34});
  set_notes(portraits, Role::tag, {0.47, -0.36});
  set_notes(portraits, Role::footnote, {0, 0.36});
  spread_digits(portraits);
  spread_marks(portraits, medium);
  stack_outside(portraits, puzzle.layout, medium);
  spread_numbers_outside(portraits, medium);
  for (Portrait& portrait : portraits)
    std::erase_if(portrait.figures, [](const Figure& figure) { return figure.cells.empty(); });
  return portraits;
}

}  // namespace nobodyhome
