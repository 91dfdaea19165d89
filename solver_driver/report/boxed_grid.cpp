#include "solver_driver/report/boxed_grid.hpp"

#include <fmt/format.h>

#include <map>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/puzzle.hpp"
#include "encoder/rules/describe.hpp"

namespace nobodyhome::report {
namespace {

// A direction is shown by a slash beside the number.
std::map<Cell, std::string> outside_labels(const Puzzle& puzzle) {
  std::map<Cell, std::string> labels;
  for (const Clue& clue : puzzle.clues) {
    const Shape shape = clue.rule->shape;
    if (shape != Shape::outside && shape != Shape::diagonal) continue;
    std::string& label = labels[clue.origin.front()];
    if (label.size() > 8) continue;
    const std::vector<std::string> values = shown_values(clue);
    label += (label.empty() ? "" : ",") + (values.empty() ? "?" : joined(values, " "));
    const Step step = clue.cell() - clue.origin.front();
    if (shape == Shape::diagonal) label += step.rows == step.columns ? '\\' : '/';
  }
  return labels;
}

class Painter {
 public:
  Painter(const Puzzle& puzzle, const std::vector<CellText>& cells, bool colour)
      : layout_(puzzle.layout),
        columns_(layout_.columns()),
        cells_(cells),
        colour_(colour),
        labels_(outside_labels(puzzle)),
        walled_(columns_ + 1) {
    for (const CellText& cell : cells) width_ = std::max(width_, cell.text.size());
    for (const auto& [place, label] : labels_) {
      if (place.column == 0) margin_ = std::max(margin_, label.size() + 1);
      if (place.column < 1 || place.column > columns_) continue;
      // Above and below the grid, the numbers of one clue stand in a column.
      const bool is_in_the_margin = place.row == 0 || place.row > layout_.rows();
      const std::vector<std::string> parts =
          is_in_the_margin ? words_of(label) : std::vector{label};
      for (const std::string& part : parts) width_ = std::max(width_, part.size());
      depth_ = std::max(depth_, parts.size());
    }
    walled_[0] = true;
    for (const Cell cell : layout_.bounds().cells()) {
      if (wall(cell, {0, 1})) walled_[cell.column] = true;
    }
  }

  [[nodiscard]] std::string paint() const {
    std::string text;
    for (std::size_t depth = depth_; depth > 0; --depth) text += cell_line(0, depth - 1);
    text += wall_line(0);
    for (int row = 1; row <= layout_.rows(); ++row) text += cell_line(row) + wall_line(row);
    for (std::size_t depth = 0; depth < depth_; ++depth)
      text += cell_line(layout_.rows() + 1, depth);
    return text;
  }

 private:
  [[nodiscard]] bool wall(Cell cell, Step step) const {
    return layout_.has_wall_between(cell, cell + step);
  }

  // `depth` counts the lines between it and the grid.
  [[nodiscard]] std::string label(Cell place, std::size_t depth) const {
    const auto found = labels_.find(place);
    if (found == labels_.end()) return "";
    if (place.row > 0 && place.row <= layout_.rows()) return found->second;
    const std::vector<std::string> parts = words_of(found->second);
    if (depth >= parts.size()) return "";
    return parts[place.row == 0 ? parts.size() - 1 - depth : depth];
  }

  [[nodiscard]] std::string content(Cell cell, std::size_t depth) const {
    if (!layout_.contains(cell)) return fmt::format("{:>{}} ", label(cell, depth), width_);
    const CellText& shown = cells_[layout_.index(cell)];
    std::string text = fmt::format("{:>{}}", shown.text, width_);
    if (colour_ && shown.ink != Ink::plain)
      text = fmt::format("\x1b[{}m{}\x1b[0m", shown.ink == Ink::red ? 31 : 32, text);
    return text + (shown.starred ? '*' : ' ');
  }

  static std::string finished(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return line.empty() ? line : line + '\n';
  }

  [[nodiscard]] std::string cell_line(int row, std::size_t depth = 0) const {
    std::string line =
        margin_ == 0 ? "" : fmt::format("{:>{}} ", label({row, 0}, depth), margin_ - 1);
    for (int column = 0; column <= columns_; ++column) {
      if (column > 0) line += content({row, column}, depth);
      if (walled_[column]) line += wall({row, column}, {0, 1}) ? "| " : "  ";
    }
    return finished(line + label({row, columns_ + 1}, depth));
  }

  // The walls below a row, or nothing if it has none.
  [[nodiscard]] std::string wall_line(int row) const {
    std::string line(margin_, ' ');
    for (int column = 0; column <= columns_; ++column) {
      const bool here = wall({row, column}, {1, 0});
      const bool next = wall({row, column + 1}, {1, 0});
      const bool upright = wall({row, column}, {0, 1}) || wall({row + 1, column}, {0, 1});
      if (column > 0) line.append(width_ + 1, here ? '-' : ' ');
      if (!walled_[column]) continue;
      const char level = here ? '-' : ' ';
      const char crossing = here || next ? '+' : '|';
      line += {upright ? crossing : level, next ? '-' : ' '};
    }
    return line.find('-') == std::string::npos ? "" : finished(line);
  }

  const Layout& layout_;
  int columns_;
  const std::vector<CellText>& cells_;
  bool colour_;
  std::map<Cell, std::string> labels_;
  std::vector<bool> walled_;  // Whether a wall stands anywhere to the right of a column.
  std::size_t width_ = 1;
  std::size_t margin_ = 0;
  std::size_t depth_ = 1;  // Of the labels above and below the grid, in lines.
};

}  // namespace

std::string boxed_grid(const Puzzle& puzzle, const std::vector<CellText>& cells, bool colour) {
  return Painter(puzzle, cells, colour).paint();
}

}  // namespace nobodyhome::report
