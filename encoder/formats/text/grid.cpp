#include <cmath>
#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/rows.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {
namespace {

constexpr int largest_with_x_blanks = 16;

GridSize size_of_one_line(const Row& row, const GridHint& hint) {
  const int side = static_cast<int>(std::lround(std::sqrt(row.width())));
  const GridSize size = hint.size.value_or(GridSize{side, side});
  if (size.rows * size.columns != row.width()) {
    refuse_line(row.line, Code::bad_grid, "{} cells do not make {} grid; {}x{} has {}", row.width(),
                hint.size ? "this" : "a square", size.rows, size.columns, size.rows * size.columns);
  }
  return size;
}

GridSize size_of_rows(const Rows& rows, const GridHint& hint) {
  const GridSize size{static_cast<int>(rows.size()), usual_width(rows)};
  for (const Row& row : rows) {
    if (row.width() != size.columns) {
      refuse_line(row.line, Code::bad_grid,
                  "this row is too {}: it has {} cells, and the others have {}",
                  row.width() < size.columns ? "short" : "long", row.width(), size.columns);
    }
  }
  if (size == hint.size.value_or(GridSize{size.rows, size.rows})) return size;
  refuse_line(rows.back().line,
              size.columns > 4 * size.rows ? Code::several_puzzles : Code::bad_grid,
              "the grid has {} rows of {} cells, but it must be {}", size.rows, size.columns,
              hint.size ? fmt::format("{}x{}", hint.size->rows, hint.size->columns) : "square");
}

// Whether the rows have only the cells, with space or nothing for the holes. Then each must have
// just as many as it should.
bool leave_out_holes(const Rows& rows, const Canvas& canvas) {
  if (!canvas.has_holes()) return false;
  if (rows.size() == 1 && rows.front().width() == std::ssize(canvas.cells())) return true;
  std::map<int, int> widths;
  for (const Cell cell : canvas.cells()) ++widths[cell.row];
  if (rows.size() != widths.size() ||
      (std::ssize(rows) == canvas.rows() &&
       std::ranges::all_of(rows, [&](const Row& row) { return row.width() == canvas.columns(); })))
    return false;
  for (auto row = rows.begin(); const auto& [number, width] : widths) {
    if (row->width() != width)
      refuse_line(row->line, Code::bad_grid,
                  "this row has {} cells, but row {} of the grid has {} besides its holes; give "
                  "every hole a blank, or none",
                  row->width(), number, width);
    ++row;
  }
  return true;
}

// Dashes or stars may also be the walls between boxes, which would make the grid seem larger.
void require_no_wall_of_blanks(const Rows& rows) {
  const auto has_dots = [](const Row& row) { return row.ascii.find_first_of("._") != npos; };
  if (rows.size() == 1 || std::ranges::none_of(rows, has_dots)) return;
  for (int column = 0; column < rows.front().width(); ++column) {
    if (std::ranges::all_of(rows, [&](const Row& row) {
          return is_one_of(row.fields[column], {"-", "*"});
        })) {
      refuse_line(rows.front().line, Code::ambiguous_grid,
                  "column {} may be a wall or blanks; draw walls with |", column + 1);
    }
  }
}

// Reads the fields of one grid, whose size says what its letters are.
class FieldReader {
 public:
  FieldReader(const Rows& rows, int highest, const GridHint& hint)
      : highest_(highest), zero_is_a_digit_(hint.has_zero()), has_numbers_(zero_is_a_digit_) {
    bool has_zero = false;
    bool has_blank = false;
    int last_letter = 0;
    for (const Row& row : rows) {
      for (const std::string& field : row.fields) {
        has_letters_ =
            has_letters_ || (field.size() == 1 && is_ascii_letter(field[0]) && !is_blank(field));
        has_numbers_ = has_numbers_ || parse_number(field).value_or(0) > 0;
        has_zero = has_zero || field == "0";
        has_blank = has_blank || (field != "0" && is_blank(field));
        if (!is_blank(field)) last_letter = std::max(last_letter, lower_case(field)[0] - 'a');
      }
    }
    // Beside other blanks a 0 is a digit, as in a grid from 0 to F.
    has_numbers_ =
        has_numbers_ || (!hint.digits && has_zero && has_blank && last_letter + 10 < highest);
  }

  [[nodiscard]] GridText::Spelling spelling() const {
    using enum GridText::Spelling;
    return has_letters_ ? (has_numbers_ ? letters_from_ten : letters_from_one) : numbers;
  }

  [[nodiscard]] std::vector<int> numbers_in(const std::string& field) const {
    if (is_blank(field)) return {};
    if (zero_is_a_digit_ && highest_ <= 9) require_no_leading_zero(field);
    if (const auto number = parse_number(field); number && is_ascii_digit(field[0]))
      return {*number};
    if (field.size() > 1) refuse(Code::bad_grid, "{} is not one cell", in_quotes(field));
    if (!is_ascii_letter(field[0]) || highest_ <= 9) refuse_character(field);
    return {lower_case(field)[0] - 'a' + (has_numbers_ ? 10 : 1)};
  }

 private:
  [[nodiscard]] bool is_blank(const std::string& field) const {
    return is_blank_field(field) ||
           (highest_ <= largest_with_x_blanks && field.find_first_not_of("xX") == npos);
  }

  int highest_;
  bool zero_is_a_digit_;
  bool has_letters_ = false;
  bool has_numbers_;
};

}  // namespace

std::optional<TypedGrid> read_grid(const NumberedLines& lines, const GridHint& hint,
                                   Diagnostics& warnings) {
  if (auto marks = read_pencil_marks(lines, hint)) return marks;
  const Rows rows = rows_of_cells(lines, hint, warnings);
  if (rows.empty()) return std::nullopt;
  const bool omits_holes = hint.canvas && leave_out_holes(rows, *hint.canvas);
  TypedGrid grid{omits_holes        ? hint.canvas->grid_size()
                 : rows.size() == 1 ? size_of_one_line(rows.front(), hint)
                                    : size_of_rows(rows, hint)};
  const int side = std::max(grid.size.rows, grid.size.columns);
  reading_line(rows.front().line,
               [&] { require_supported_size(grid.size.rows, grid.size.columns); });
  if (!omits_holes) require_no_wall_of_blanks(rows);

  const int highest = hint.digits ? hint.digits->most : side;
  const FieldReader reader(rows, highest, hint);
  grid.spelling = reader.spelling();
  grid.cells.reserve(static_cast<std::size_t>(grid.size.rows) * grid.size.columns);
  for (const Row& row : rows) {
    reading_line(row.line, [&] {
      if (highest > 9 && row.touching && !grid.has_letters() &&
          !(hint.size && row.ascii.find('0') == npos))
        refuse(
            Code::bad_grid,
            "above 9x9 digits may not touch: separate the numbers, or write 10 and up as letters");
      const std::vector<std::string_view> typed = typed_fields(row.typed, row.fields);
      for (std::size_t i = 0; i < typed.size(); ++i)
        grid.cells.push_back({row.line, reader.numbers_in(row.fields[i]), typed[i]});
    });
  }
  if (omits_holes) grid.cells = hint.canvas->with_holes(grid.cells, {rows.front().line, {}});
  return grid;
}

}  // namespace nobodyhome
