#include "encoder/formats/text/labels.hpp"

#include <fmt/format.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_row.hpp"

namespace nobodyhome {
namespace {

constexpr std::size_t fewest_labels = 3;

struct Label {
  int number;
  bool is_letter;
};

std::optional<Label> label_in(std::string_view field) {
  std::string text = joined(words_of(lower_case(field), "\"_"), "");
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  if (text.size() == 1 && is_ascii_letter(text[0])) return Label{text[0] - 'a' + 1, true};
  const std::size_t digits = std::min(text.find_first_of("0123456789"), text.size());
  const auto number = parse_number(std::string_view(text).substr(digits));
  if (!number ||
      !is_one_of(text.substr(0, digits), {"", "r", "c", "row", "col", "column", "v", "x"}))
    return std::nullopt;
  return Label{*number, false};
}

// Forums pass over the letter I.
bool count_up(std::span<const std::string_view> fields) {
  constexpr int letter_h = 8;
  std::optional<Label> last;
  for (const std::string_view field : fields) {
    const auto label = label_in(field);
    if (!label || (!last && label->number > 1)) return false;
    const int step = last ? label->number - last->number : 1;
    if (step != 1 && !(step == 2 && last->is_letter && last->number == letter_h)) return false;
    last = label;
  }
  return fields.size() >= fewest_labels;
}

struct TableLine {
  std::size_t index;
  std::vector<std::string_view> fields;
  std::string_view after_first;
};

TableLine as_table_line(std::size_t index, std::string_view text) {
  if (const std::size_t end = text.find_first_of(",;\t"); end != npos)
    return {index, split_at(text, ",;\t"), text.substr(end + 1)};
  TableLine line{index, split_at(text, " |"), {}};
  std::erase_if(line.fields, [](std::string_view field) {
    return std::ranges::all_of(code_points(field).value_or(U""), [](char32_t c) {
      return is_blank_space(c) || (c >= 0x2500 && c <= 0x257F);
    });
  });
  if (!line.fields.empty())
    line.after_first =
        text.substr(line.fields.front().data() + line.fields.front().size() - text.data());
  return line;
}

std::string_view unquoted(std::string_view field) { return field == "\"\"" ? "" : trimmed(field); }

// A corner that could be a cell makes the line a row.
bool labels_columns(const TableLine& line, std::size_t columns, bool with_corner) {
  std::span<const std::string_view> fields = line.fields;
  while (!fields.empty() && unquoted(fields.back()).empty())
    fields = fields.first(fields.size() - 1);
  if (with_corner && fields.size() == columns + 1) {
    const std::string_view corner = unquoted(fields.front());
    const bool is_cell = !corner.empty() && (is_blank_field(corner) || parse_number(corner) ||
                                             (corner.size() == 1 && is_ascii_letter(corner[0])));
    if (!is_cell) fields = fields.subspan(1);
  }
  return fields.size() == columns && count_up(fields);
}

bool label_rows(std::span<const TableLine> rows) {
  std::vector<std::string_view> firsts;
  for (const TableLine& row : rows) firsts.push_back(row.fields.front());
  return count_up(firsts);
}

Unlabelled stripped(NumberedLines lines, const TableLine* header,
                    std::span<const TableLine> labelled) {
  for (const TableLine& row : labelled) lines[row.index].text = row.after_first;
  const int number = lines[header != nullptr ? header->index : labelled.front().index].number;
  if (header != nullptr) lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(header->index));
  const bool both = header != nullptr && !labelled.empty();
  const std::string_view one_side = header != nullptr ? "first row was" : "first column was";
  return {std::move(lines),
          diagnose_line(number, Code::grid_guessed, "the {} taken as labels, not as cells",
                        both ? "first row and the first column were" : one_side),
          both, header != nullptr ? number : 0};
}

std::vector<Unlabelled> ways_to_see_labels(const NumberedLines& lines, const GridHint& hint) {
  std::vector<TableLine> table;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view text = lines[i].text;
    const bool is_frame =
        text.find_first_of("-=") != npos && text.find_first_not_of("-=+|*: \t") == npos;
    TableLine line = as_table_line(i, text);
    if (!is_frame && !line.fields.empty()) table.push_back(std::move(line));
  }

  std::vector<Unlabelled> ways;
  for (std::size_t height = std::min<std::size_t>(table.size(), max_size); height >= fewest_labels;
       --height) {
    if (hint.size && hint.size->rows != static_cast<int>(height)) continue;
    const std::size_t width = hint.size ? hint.size->columns : height;
    const std::span<const TableLine> rows = std::span(table).last(height);
    const TableLine* above = height < table.size() ? &rows.front() - 1 : nullptr;
    const bool rows_labelled = label_rows(rows);
    if (above != nullptr && rows_labelled && labels_columns(*above, width, true))
      ways.push_back(stripped(lines, above, rows));
    if (above != nullptr && labels_columns(*above, width, false))
      ways.push_back(stripped(lines, above, {}));
    // With an empty last field, the surplus may as well be there.
    const auto ends_empty = [](const TableLine& row) {
      return unquoted(row.fields.back()).empty();
    };
    if (rows_labelled && !std::ranges::all_of(rows, ends_empty))
      ways.push_back(stripped(lines, nullptr, rows));
  }
  std::ranges::stable_sort(ways, std::greater(), &Unlabelled::sure);
  return ways;
}

}  // namespace

void doubt_the_edges(const TypedGrid& grid, bool from_a_table, Diagnostics& warnings) {
  const int size = grid.size.rows;
  const auto line_at = [&](int place, bool is_row) {
    std::vector<int> numbers;
    for (int i = 0; i < size; ++i) {
      const std::vector<int>& cell =
          grid.cells[is_row ? place * size + i : i * size + place].numbers;
      if (cell.size() == 1 && cell.front() != 0) numbers.push_back(cell.front());
    }
    return numbers;
  };
  const auto has_edge = [&](bool is_row, auto test) {
    return size > 4 && std::ranges::any_of(std::array{0, size - 1},
                                           [&](int place) { return test(line_at(place, is_row)); });
  };
  const auto counts = [&](std::vector<int> numbers) {
    if (!numbers.empty() && numbers.front() > 1) std::ranges::reverse(numbers);
    return std::ssize(numbers) >= size - 2 && numbers.front() == 1 && numbers.back() < size &&
           std::ranges::adjacent_find(numbers, [](int a, int b) { return b != a + 1; }) ==
               numbers.end();
  };
  const bool has_its_highest = std::ranges::any_of(
      grid.cells, [&](const auto& cell) { return cell.numbers == std::vector{size}; });
  if (has_its_highest) return;
  const std::string remedy =
      fmt::format("remove them, or write \"size: {}\" if they are cells", size);
  if (has_edge(true, counts) && has_edge(false, counts)) {
    constexpr int smallest_beyond_chance = 9;
    const bool is_sure = size >= smallest_beyond_chance;
    Diagnostic doubt =
        diagnose_line(grid.cells.front().line, is_sure ? Code::ambiguous_grid : Code::grid_guessed,
                      "a row and a column at the edge look like labels; {}", remedy);
    if (is_sure) throw Refusal(std::move(doubt));
    warnings.push_back(std::move(doubt));
  }
  const auto is_empty = [](const std::vector<int>& numbers) { return numbers.empty(); };
  if (from_a_table && size != 6 && size != 9 && size != 16 && has_edge(true, is_empty) &&
      has_edge(false, is_empty))
    warnings.push_back(
        diagnose(Code::grid_guessed,
                 "the grid was read as {0}x{0}, but an empty row and column at its edge may be "
                 "a margin; {1}",
                 size, remedy));
}

std::vector<Unlabelled> without_labels(const NumberedLines& typed, const GridHint& hint) {
  // A table with labels has no empty row or column of its own, so those are margins.
  const auto is_empty = [](const NumberedLine& line) {
    return line.text.find_first_not_of(",;\t\" ") == npos;
  };
  const auto starts_empty = [](const NumberedLine& line) {
    return line.text.find_first_of(",;\t") == 0;
  };
  NumberedLines inner = typed;
  std::erase_if(inner, is_empty);
  for (int margin = 0;
       margin < max_size && !inner.empty() && std::ranges::all_of(inner, starts_empty); ++margin) {
    for (NumberedLine& line : inner) line.text.remove_prefix(1);
  }
  std::vector<Unlabelled> ways = ways_to_see_labels(inner, hint);
  std::erase_if(ways, [](const Unlabelled& way) { return !way.sure; });
  return ways.empty() ? ways_to_see_labels(typed, hint) : ways;
}

}  // namespace nobodyhome
