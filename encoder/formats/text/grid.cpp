#include "encoder/formats/text/grid.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_row.hpp"

namespace nobodyhome {
namespace {

struct Row {
  NumberedLine line;
  Fields fields;
  bool touching;

  [[nodiscard]] int width() const { return static_cast<int>(fields.size()); }
  [[nodiscard]] bool only_separators() const {
    return std::ranges::all_of(fields, &std::string::empty);
  }
};
using Rows = std::vector<Row>;

Rows rows_in(const std::vector<NumberedLine>& lines, bool whole_grid) {
  Rows rows;
  for (const NumberedLine& line : lines) {
    auto split = reading_line(line.number, [&] { return split_row(line.text, whole_grid); });
    if (!split.fields.empty()) rows.push_back({line, std::move(split.fields), split.touching});
  }
  return rows;
}

// Whether empty fields can only be padding: blanks are spelt out, or no row has a separator.
bool empty_fields_are_padding(const Rows& rows) {
  bool spelt_out = false;
  bool separated = false;
  if (std::ranges::all_of(rows, &Row::only_separators)) return rows.front().width() < min_size;
  for (const Row& row : rows) {
    if (row.only_separators()) continue;
    separated = separated || row.line.text.find_first_of(",;\t|│┃║") != npos;
    for (const std::string& field : row.fields) {
      spelt_out = spelt_out || (!field.empty() && field.find_first_not_of("._0") == npos);
    }
  }
  return spelt_out || !separated;
}

int usual_width(const Rows& rows) {
  std::map<int, int> rows_of_width;
  for (const Row& row : rows) ++rows_of_width[row.width()];
  const auto rank = [&](const auto& entry) {
    return std::pair(entry.second, entry.first == std::ssize(rows));
  };
  return std::ranges::max_element(rows_of_width, {}, rank)->first;
}

bool is_square(const Rows& rows) {
  return std::ranges::all_of(rows, [&](const Row& row) { return row.width() == std::ssize(rows); });
}

// Where blanks are spelt out, an empty row or an empty field at a row's end is no cell.
void strip_padding(Rows& rows) {
  std::erase_if(rows, std::mem_fn(&Row::only_separators));
  for (Row& row : rows) {
    Fields& fields = row.fields;
    while (fields.back().empty()) fields.pop_back();
    fields.erase(fields.begin(), std::ranges::find_if_not(fields, &std::string::empty));
  }
}

// Where empty fields are blanks, a surplus can go only if it is clear on which side it lies.
void strip_surplus(Rows& rows, std::vector<std::string>& warnings) {
  const int width = usual_width(rows);
  const auto last_field_empty = [&](const Row& row) {
    return row.width() == width && row.fields.back().empty();
  };
  if (width == std::ssize(rows) + 1 && std::ranges::all_of(rows, last_field_empty)) {
    for (Row& row : rows) row.fields.pop_back();
    warnings.push_back(fmt::format(
        "every row ends in a separator, so the grid was taken as {0}x{0}", rows.size()));
    return;
  }
  const std::ptrdiff_t surplus = std::ssize(rows) - width;
  const bool empty_top = rows.front().only_separators();
  if (surplus <= 0 || empty_top == rows.back().only_separators()) return;
  const auto first = empty_top ? rows.begin() : rows.end() - surplus;
  if (std::all_of(first, first + surplus, std::mem_fn(&Row::only_separators))) {
    warnings.push_back(fmt::format("line {}: empty rows {} the {}x{} grid were left out",
                                   first->line.number, empty_top ? "above" : "below", width,
                                   width));
    rows.erase(first, first + surplus);
  }
}

int size_of_one_line(const Row& row) {
  const int size = static_cast<int>(std::lround(std::sqrt(row.width())));
  if (size * size != row.width()) {
    refuse("line {0}: {1} cells do not make a square grid; {2}x{2} has {3}", row.line.number,
           row.width(), size, size * size);
  }
  return size;
}

int size_of_rows(const Rows& rows) {
  const int size = usual_width(rows);
  for (const Row& row : rows) {
    if (row.width() != size) {
      refuse("line {}: this row is too {}: it has {} cells, and the others have {}",
             row.line.number, row.width() < size ? "short" : "long", row.width(), size);
    }
  }
  if (size != std::ssize(rows)) {
    refuse("line {}: the grid has {} rows of {} cells, but it must be square{}",
           rows.back().line.number, rows.size(), size,
           size > 4 * std::ssize(rows) ? "; for one puzzle a line use solve --batch" : "");
  }

  return size;
}

void strip_what_is_no_cell(Rows& rows, std::vector<std::string>& warnings) {
  if (!empty_fields_are_padding(rows)) {
    if (!is_square(rows)) strip_surplus(rows, warnings);
    return;
  }
  Rows stripped = rows;
  strip_padding(stripped);
  if (is_square(rows) && (!is_square(stripped) || stripped.size() == rows.size())) return;
  if (is_square(rows)) {
    refuse(
        "line {0}: the grid has blanks that are spelt out and an edge of empty fields, so it may "
        "be {1}x{1} or {2}x{2}; remove the edge, or fill it with dots",
        rows.front().line.number, stripped.size(), rows.size());
  }
  rows = stripped.size() == 1 ? rows_in({stripped.front().line}, true) : stripped;
}

}  // namespace

Solution read_grid(const std::vector<NumberedLine>& lines, std::vector<std::string>& warnings) {
  Rows rows = rows_in(lines, true);
  if (rows.size() > 1) rows = rows_in(lines, false);
  if (rows.size() > 1) strip_what_is_no_cell(rows, warnings);
  if (rows.empty()) refuse("there is no grid");

  const int size = rows.size() == 1 ? size_of_one_line(rows.front()) : size_of_rows(rows);
  reading_line(rows.front().line.number, [&] { require_supported_size(size); });
  Solution grid{size, {}, {}};
  for (const Row& row : rows) {
    reading_line(row.line.number, [&] {
      if (size > 9 && row.touching) refuse("above 9x9 digits may not touch: separate the numbers");
      for (const std::string& field : row.fields) grid.digits.push_back(digit_in(field, size));
    });
  }
  return grid;
}

std::string write_grid(const Layout& layout, const std::vector<Digit>& digits) {
  const int size = layout.size();
  BoxShape boxes = layout.boxes().value_or(BoxShape{size, size});
  if (boxes.rows == 1 || boxes.columns == 1) boxes = {size, size};
  std::string text;
  for (int row = 1; row <= size; ++row) {
    std::string line;
    for (const Cell cell : layout.row(row)) {
      const Digit digit = digits[layout.index(cell)];
      if (cell.column > 1) line += (cell.column - 1) % boxes.columns == 0 ? " | " : " ";
      line += fmt::format("{:>{}}", digit == blank ? "." : std::to_string(digit), size > 9 ? 2 : 1);
    }
    text += line + '\n';
    if (row % boxes.rows != 0 || row == size) continue;
    for (const char c : line) text += c == '|' ? '+' : '-';
    text += '\n';
  }
  return text;
}

std::string digits_in_a_line(std::span<const Digit> digits, int size) {
  std::string line;
  for (const Digit digit : digits) {
    if (size > 9 && !line.empty()) line += ' ';
    line += digit == blank ? "." : std::to_string(digit);
  }
  return line;
}

}  // namespace nobodyhome
