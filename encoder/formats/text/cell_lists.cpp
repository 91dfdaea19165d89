#include "encoder/formats/text/cell_lists.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

void extend_run(Cells& cells, Cell to) {
  if (to.group != cells.back().group)
    refuse(Code::bad_cell, "{}-{} is not a run of cells", name_of(cells.back()), name_of(to));
  if (to.column > max_extra_cells || cells.back().column > max_extra_cells)
    refuse(Code::too_large, "there are at most {} extra cells", max_extra_cells);
  const Step way = to - cells.back();
  const int length = std::max(std::abs(way.rows), std::abs(way.columns));
  if (way.rows != 0 && way.columns != 0 && std::abs(way.rows) != std::abs(way.columns))
    refuse(Code::bad_cell, "{}-{} is not a straight or diagonal run of cells",
           name_of(cells.back()), name_of(to));
  for (int i = 0; i < length; ++i)
    cells.push_back({cells.back().row + way.rows / length,
                     cells.back().column + way.columns / length, to.group});
}

Cells block_called(std::string_view name) {
  const std::size_t dots = name.find("..");
  const Block block =
      Block::between(read_cell(name.substr(0, dots)), read_cell(name.substr(dots + 2)));
  require_supported_size(block.size().rows, block.size().columns);
  return block.cells();
}

}  // namespace

std::string with_plain_signs(std::string_view text) {
  std::string plain;
  for (const char32_t c : code_points(text).value_or(U"")) {
    if (c == U'→') {
      plain += "->";
    } else {
      plain += (c >= 0x2010 && c <= 0x2015) || c == U'−' ? "-" : to_utf8(c);
    }
  }
  return plain;
}

CellList read_cell_list(std::string_view text, std::size_t& named) {
  CellList list;
  Cells& cells = list.cells;
  bool after_run = false;
  const std::vector<std::string_view> pieces = split_at(text, "-");
  for (const std::string_view& piece : pieces) {
    const std::vector<std::string> names = words_of(piece, ",;");
    if (names.empty() && pieces.size() > 1)
      refuse(Code::bad_cell, "a run needs a cell on each side of its -, as in r1c1-r1c4");
    for (const std::string& name : names) {
      const bool ends_run = &name == names.data() && &piece != pieces.data();
      const bool starts_run = &name == &names.back() && &piece != &pieces.back();
      if (name.find("..") != npos && !ends_run && !starts_run) {
        std::ranges::copy(block_called(name), std::back_inserter(cells));
      } else {
        const std::optional<Cell> extra = parse_extra_cell(name);
        const Cell cell = extra ? *extra : read_cell(name);
        if (ends_run) {
          const Cell from = cells.back();
          extend_run(cells, cell);
          if (from.row != cell.row && from.column != cell.column)
            list.diagonal_runs.emplace_back(from, cell);
        } else if (!(after_run && starts_run && cell == cells.back())) {
          cells.push_back(cell);
        }
      }
      after_run = ends_run;
      if (named + cells.size() > max_cells_named)
        refuse(Code::too_large, "the clues name more than {} cells in all", max_cells_named);
    }
  }
  named += cells.size();
  return list;
}

std::optional<Point> point_in(std::string_view word) {
  const std::size_t c = word.find('c');
  if (!word.starts_with('r') || c == npos) return std::nullopt;
  const std::optional<double> row = parse_decimal(word.substr(1, c - 1));
  const std::optional<double> column = parse_decimal(word.substr(c + 1));
  if (!row || !column || std::max(std::abs(*row), std::abs(*column)) > farthest_reach + 1)
    return std::nullopt;
  return Point{*column - 0.5, *row - 0.5};
}

bool names_a_point(std::string_view word) {
  return word.find('+') != npos || (!parse_cell(word) && point_in(lower_case(word)));
}

Cells cells_around(std::string_view word) {
  Cells cells;
  if (word.find('+') != npos) {
    for (const std::string_view name : split_at(word, "+")) cells.push_back(read_cell(name));
    const Step apart = cells.back() - cells.front();
    const bool is_across_a_corner = cells.size() == 2 && std::abs(apart.rows * apart.columns) == 1;
    return is_across_a_corner ? Block::between(cells.front(), cells.back()).cells() : cells;
  }
  const std::optional<Point> point = point_in(lower_case(word));
  if (!point) return {read_cell(word)};
  const Point hair{0.25, 0.25};
  cells = Block{cell_at(*point - hair), cell_at(*point + hair)}.cells();
  if (middle_of(cells) != *point)
    refuse(with_fact(Code::bad_cell, "word", word),
           "{} is not the middle of a cell, an edge or a corner, such as r1c1.5", in_quotes(word));
  return cells;
}

std::string cells_as_runs(const Cells& sorted) {
  std::vector<std::string> words;
  for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
    for (++end; end < sorted.size() && sorted[end] == sorted[end - 1] + Step{0, 1};) ++end;
    words.push_back(name_of(sorted[first]) +
                    (end > first + 1 ? '-' + name_of(sorted[end - 1]) : ""));
  }
  return joined(words, " ");
}

}  // namespace nobodyhome
