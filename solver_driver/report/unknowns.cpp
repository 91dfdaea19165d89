#include "solver_driver/report/unknowns.hpp"

#include <fmt/format.h>

#include "encoder/formats/text/text.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/puzzle/structures.hpp"

// No drawing here has the bars of a grid, since `check` reads those from a report.

namespace nobodyhome::report {
namespace {

std::string without_spaces_at_the_end(std::string line) {
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string links_drawn(const Layout& layout, std::span<const int> links) {
  const auto is_on = [&](Cell cell, Step step) {
    return layout.contains(cell) && layout.contains(cell + step) &&
           links[layout.edge_between(cell, cell + step).value()] != 0;
  };
  std::string text;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::string across;
    std::string down;
    for (const Cell cell : Block{{row, 1}, {row, layout.columns()}}.cells()) {
      across += layout.contains(cell) ? "·" : " ";
      across += is_on(cell, {0, 1}) ? "──" : "  ";
      down += is_on(cell, {1, 0}) ? "│  " : "   ";
    }
    text += without_spaces_at_the_end(across);
    if (row < layout.rows()) text += without_spaces_at_the_end(down);
  }
  return text;
}

// An arrow in each cell that it leaves, and a ring where a path ends.
std::string route_drawn(const Layout& layout, const Unknown& unknown, std::span<const int> ways) {
  const Cell end = cells_along(layout, unknown.structure, ways).value().back();
  std::string text;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::string line;
    for (const Cell cell : Block{{row, 1}, {row, layout.columns()}}.cells()) {
      std::string_view sign = cell == end ? "○" : "·";
      if (!layout.contains(cell)) {
        sign = " ";
      } else if (const int way = ways[layout.index(cell)]; way != 0) {
        sign = direction_numbered(way).sign;
      }
      line += fmt::format("  {}", sign);
    }
    text += without_spaces_at_the_end(line);
  }
  return text;
}

std::string walls_drawn(const Layout& layout, const Solution& solution,
                        std::span<const int> walls) {
  const auto has_a_wall = [&](Cell cell, Step step) {
    if (!layout.contains(cell) || !layout.contains(cell + step))
      return layout.contains(cell) || layout.contains(cell + step);
    return walls[layout.edge_between(cell, cell + step).value()] != 0;
  };
  // By the arms of a corner: 1 up, 2 right, 4 down and 8 left.
  constexpr std::array corners{" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                               "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  std::string text;
  for (int row = 0; row <= layout.rows(); ++row) {
    std::string digits;
    std::string below;
    for (int column = 0; column <= layout.columns(); ++column) {
      const Cell cell{row, column};
      if (column > 0) {
        digits +=
            fmt::format("{:>2} ", layout.contains(cell)
                                      ? digit_in_words(layout, solution.digits[layout.index(cell)])
                                      : "");
        below += has_a_wall(cell, {1, 0}) ? "───" : "   ";
      }
      digits += has_a_wall(cell, {0, 1}) ? "│" : " ";
      below += corners.at(
          (has_a_wall(cell, {0, 1}) ? 1 : 0) + (has_a_wall(cell + Step{0, 1}, {1, 0}) ? 2 : 0) +
          (has_a_wall(cell + Step{1, 0}, {0, 1}) ? 4 : 0) + (has_a_wall(cell, {1, 0}) ? 8 : 0));
    }
    if (row > 0) text += without_spaces_at_the_end(digits);
    text += without_spaces_at_the_end(below);
  }
  return text;
}

bool has_truths_on_edges(const Unknown& unknown) {
  return unknown.site == Unknown::Site::edge && unknown.values == Range{0, 1};
}

bool is_drawn_as_walls(const Puzzle& puzzle, const Unknown& unknown) {
  return unknown.structure == Unknown::Structure::division ||
         (has_truths_on_edges(unknown) && std::ranges::any_of(puzzle.clues, [&](const Clue& clue) {
            return clue.rule->is(StatementRole::unknown) &&
                   clue.rule->statement->name == unknown.name &&
                   clue.rule->statement->styling.shape == "wall";
          }));
}

}  // namespace

std::string unknowns_report(const Puzzle& puzzle, const Solution& solution, bool draws_links) {
  const Layout& layout = puzzle.layout;
  std::string listed;
  std::string drawn;
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.is_helper) continue;
    const std::span<const int> numbers = numbers_of(unknown, solution);
    const std::string heading = unknown.name + ", drawn:\n";
    if (unknown.is_a_route()) {
      drawn += heading + route_drawn(layout, unknown, numbers);
    } else if (is_drawn_as_walls(puzzle, unknown)) {
      drawn += heading + walls_drawn(layout, solution, numbers);
    } else {
      listed += write_unknown(layout, unknown, solution);
      if (draws_links && has_truths_on_edges(unknown))
        drawn += heading + links_drawn(layout, numbers);
    }
  }
  return listed + drawn;
}

}  // namespace nobodyhome::report
