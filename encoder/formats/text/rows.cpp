#include "encoder/formats/text/rows.hpp"

#include <functional>
#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

Row row_of(NumberedLine line, std::string ascii, const GridHint& hint, bool whole_grid) {
  RowHint row_hint{whole_grid, {}, hint.digits && hint.digits->most > 9};
  if (hint.size) row_hint.cells = hint.size->columns * (whole_grid ? hint.size->rows : 1);
  SplitRow split = reading_line(line.number, [&] { return split_row(ascii, row_hint); });
  return {line.number, line.text, std::move(ascii), std::move(split.fields), split.touching};
}

// A line of dashes or stars is a row of blanks only if it is laid out like a row that has such
// blanks.
bool is_laid_out_like(const Row& line, const Row& row) {
  const char symbol = line.ascii[line.ascii.find_first_of("-*")];
  const auto is_blank = [&](const std::string& field) {
    return field.size() <= 2 && field.find_first_not_of(symbol) == npos;
  };
  return line.width() == row.width() && line.touching == row.touching &&
         row.ascii.find(symbol) != npos &&
         std::ranges::count(line.ascii, '|') == std::ranges::count(row.ascii, '|') &&
         std::ranges::all_of(line.fields, is_blank);
}

Rows rows_without_frames(const NumberedLines& lines, const GridHint& hint) {
  Rows rows;
  Rows doubtful;
  for (const NumberedLine& line : lines) {
    std::string ascii = reading_line(line.number, [&] { return in_ascii(line.text); });
    const bool frame = looks_like_a_frame(ascii);
    if (frame && ascii.find_first_of("=+:'") != npos) continue;
    Row row = row_of(line, std::move(ascii), hint, false);
    if (row.width() > 0) (frame ? doubtful : rows).push_back(std::move(row));
  }
  if (rows.size() > std::size_t{4} * max_size) return rows;
  if (rows.empty()) return hint.size ? Rows() : doubtful;

  std::erase_if(doubtful, [&](const Row& line) {
    return std::ranges::none_of(rows, [&](const Row& row) { return is_laid_out_like(line, row); });
  });
  const std::size_t wanted = hint.size ? hint.size->rows : usual_width(rows);
  if (doubtful.empty() || rows.size() >= wanted) return rows;
  if (rows.size() + doubtful.size() > wanted) {
    refuse_line(doubtful.front().line, Code::ambiguous_grid,
                "this may be a frame or a row of blanks, and so may others; write the blanks as "
                "dots");
  }
  rows.insert(rows.end(), doubtful.begin(), doubtful.end());
  std::ranges::sort(rows, {}, &Row::line);
  return rows;
}

// Whether empty fields can only be padding: blanks are spelt out, or no row has a separator.
bool empty_fields_are_padding(const Rows& rows, const GridHint& hint) {
  const bool zero_is_blank = !hint.digits || !hint.digits->contains(0);
  bool spelt_out = false;
  bool separated = false;
  if (std::ranges::all_of(rows, &Row::only_separators)) return rows.front().width() < 3;
  for (const Row& row : rows) {
    if (row.only_separators()) continue;
    separated = separated || row.ascii.find_first_of(",;\t|") != npos;
    for (const std::string& field : row.fields) {
      spelt_out = spelt_out || (!field.empty() && is_blank_field(field)) ||
                  (zero_is_blank && parse_number(field) == 0);
    }
  }
  return spelt_out || !separated;
}

bool has_its_shape(const Rows& rows, const GridHint& hint) {
  const int height = static_cast<int>(rows.size());
  const GridSize size = hint.size.value_or(GridSize{height, height});
  return height == size.rows &&
         std::ranges::all_of(rows, [&](const Row& row) { return row.width() == size.columns; });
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
void strip_surplus(Rows& rows, const GridHint& hint, Diagnostics& warnings) {
  const int width = usual_width(rows);
  const auto last_field_empty = [&](const Row& row) {
    return row.width() == width && row.fields.back().empty();
  };
  if (width == (hint.size ? hint.size->columns : std::ssize(rows)) + 1 &&
      std::ranges::all_of(rows, last_field_empty)) {
    for (Row& row : rows) row.fields.pop_back();
    warnings.push_back(diagnose(Code::grid_guessed,
                                "every row ends in a separator, so the grid was taken as {}x{}",
                                rows.size(), width - 1));
    return;
  }
  const int height = hint.size ? hint.size->rows : width;
  const std::ptrdiff_t surplus = std::ssize(rows) - height;
  const bool empty_top = rows.front().only_separators();
  if (surplus <= 0 || empty_top == rows.back().only_separators()) return;
  const auto first = empty_top ? rows.begin() : rows.end() - surplus;
  if (std::all_of(first, first + surplus, std::mem_fn(&Row::only_separators))) {
    warnings.push_back(diagnose_line(first->line, Code::grid_guessed,
                                     "empty rows {} the {}x{} grid were left out",
                                     empty_top ? "above" : "below", height, width));
    rows.erase(first, first + surplus);
  }
}

void strip_what_is_no_cell(Rows& rows, const GridHint& hint, Diagnostics& warnings) {
  if (!empty_fields_are_padding(rows, hint)) {
    if (!has_its_shape(rows, hint)) strip_surplus(rows, hint, warnings);
    return;
  }
  Rows stripped = rows;
  strip_padding(stripped);
  if (!has_its_shape(rows, hint)) {
    rows = std::move(stripped);
  } else if (has_its_shape(stripped, hint) && stripped.size() != rows.size()) {
    refuse_line(rows.front().line, Code::ambiguous_grid,
                "the grid has blanks that are spelt out and an edge of empty fields, so it may "
                "be {0}x{0} or {1}x{1}; remove the edge, or fill it with dots",
                stripped.size(), rows.size());
  }
}

}  // namespace

int usual_width(const Rows& rows) {
  std::map<int, int> rows_of_width;
  for (const Row& row : rows) ++rows_of_width[row.width()];
  const auto rank = [&](const auto& entry) {
    return std::pair(entry.second, entry.first == std::ssize(rows));
  };
  return std::ranges::max_element(rows_of_width, {}, rank)->first;
}

Rows rows_of_cells(const NumberedLines& lines, const GridHint& hint, Diagnostics& warnings) {
  Rows rows = rows_without_frames(lines, hint);
  if (rows.size() > 1) strip_what_is_no_cell(rows, hint, warnings);
  if (rows.size() == 1)
    rows.front() = row_of({rows.front().line, rows.front().typed}, rows.front().ascii, hint, true);
  return rows;
}

}  // namespace nobodyhome
