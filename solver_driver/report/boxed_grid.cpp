#include "solver_driver/report/boxed_grid.hpp"

#include <fmt/format.h>

#include <map>

#include "encoder/puzzle/puzzle.hpp"
#include "encoder/rules/describe.hpp"

namespace nobodyhome::report {
namespace {

// A direction is shown by a slash beside the number, and further numbers by a +.
std::map<Cell, std::string> outside_labels(const Puzzle& puzzle) {
  std::map<Cell, std::string> labels;
  for (const Clue& clue : puzzle.clues) {
    const Shape shape = clue.rule->shape;
    if (shape != Shape::outside && shape != Shape::diagonal) continue;
    std::string& label = labels[clue.origin.front()];
    if (label.size() > 8) continue;
    const std::vector<std::string> values = shown_values(clue);
    label += (label.empty() ? "" : ",") + (values.empty() ? "?" : values.front()) +
             (values.size() > 1 ? "+" : "");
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
      if (place.column >= 1 && place.column <= columns_) width_ = std::max(width_, label.size());
    }
    walled_[0] = true;
    for (const Cell cell : layout_.bounds().cells()) {
      if (wall(cell, {0, 1})) walled_[cell.column] = true;
    }
  }

  [[nodiscard]] std::string paint() const {
    std::string text = cell_line(0) + wall_line(0);
    for (int row = 1; row <= layout_.rows(); ++row) text += cell_line(row) + wall_line(row);
    return text + cell_line(layout_.rows() + 1);
  }

 private:
  [[nodiscard]] bool wall(Cell cell, Step step) const {
    return layout_.has_wall_between(cell, cell + step);
  }

  [[nodiscard]] std::string label(Cell place) const {
    const auto found = labels_.find(place);
    return found == labels_.end() ? "" : found->second;
  }

  [[nodiscard]] std::string content(Cell cell) const {
    if (!layout_.contains(cell)) return fmt::format("{:>{}} ", label(cell), width_);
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

  [[nodiscard]] std::string cell_line(int row) const {
    std::string line = margin_ == 0 ? "" : fmt::format("{:>{}} ", label({row, 0}), margin_ - 1);
    for (int column = 0; column <= columns_; ++column) {
      if (column > 0) line += content({row, column});
      if (walled_[column]) line += wall({row, column}, {0, 1}) ? "| " : "  ";
    }
    return finished(line + label({row, columns_ + 1}));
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
};

}  // namespace

std::string boxed_grid(const Puzzle& puzzle, const std::vector<CellText>& cells, bool colour) {
  return Painter(puzzle, cells, colour).paint();
}

}  // namespace nobodyhome::report
