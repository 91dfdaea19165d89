#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/typed_grid.hpp"

namespace nobodyhome {
namespace {

struct Word {
  int line;
  std::string text;
  std::string_view typed;
};

// Nothing unless they are different digits of the range.
std::optional<std::vector<int>> marks_in(std::string_view text, Range digits) {
  std::vector<int> marks;
  for (const char c : text) {
    if (!digits.contains(c - '0') || std::ranges::count(marks, c - '0') > 0) return std::nullopt;
    marks.push_back(c - '0');
  }
  return marks;
}

// A table with a word of digits for each cell.
std::optional<TypedGrid> marks_as_words(const std::vector<Word>& words, int rows,
                                        const GridHint& hint) {
  const GridSize size = hint.size.value_or(GridSize{rows, rows});
  const Range digits = hint.digits.value_or(Range{1, std::max(size.rows, size.columns)});
  if ((rows < 3 && !hint.size) || rows != size.rows || digits.most > 9 ||
      std::ssize(words) != rows * size.columns)
    return std::nullopt;
  TypedGrid grid{size, {}, GridText::Spelling::pencil_marks};
  for (int i = 0; i < std::ssize(words); ++i) {
    const auto marks = marks_in(words[i].text, digits);
    if (!marks || words[i].line != words[i - i % size.columns].line) return std::nullopt;
    grid.cells.push_back({words[i].line, *marks, words[i].typed});
  }
  const bool several =
      std::ranges::any_of(words, [](const Word& word) { return word.text.size() > 1; });
  return several ? std::optional(grid) : std::nullopt;
}

// Nine characters for each cell of a 9x9. Over several lines they could be nine puzzles, so each
// digit must then stand in its own place.
std::optional<TypedGrid> marks_in_nines(const std::vector<Word>& words, int lines) {
  constexpr std::size_t nine = 9;
  std::string all;
  for (const Word& word : words) all += word.text;
  if (all.size() != nine * nine * nine || (words.size() == all.size() && lines == 3 * nine))
    return std::nullopt;
  const bool sure = words.size() == 1;
  TypedGrid grid{{nine, nine}, {}, GridText::Spelling::nine_places};
  for (std::size_t cell = 0; cell < nine * nine; ++cell) {
    std::string listed;
    for (std::size_t place = 0; place < nine; ++place) {
      const char c = all[nine * cell + place];
      if (c == '0' || is_blank_field({&c, 1})) continue;
      if (!is_ascii_digit(c) || (!sure && c - '1' != static_cast<int>(place))) return std::nullopt;
      listed += c;
    }
    const auto marks = marks_in(listed, {1, nine});
    if (!marks || marks->empty()) {
      if (!sure) return std::nullopt;
      refuse_line(words.front().line, Code::bad_grid,
                  "729 characters are the pencil marks of a 9x9, but r{}c{} has {}",
                  cell / nine + 1, cell % nine + 1, marks ? "none" : "a digit twice");
    }
    // A cell can be changed in place only where its nine characters stand together.
    std::string_view typed;
    if (sure && words.front().typed.size() == all.size())
      typed = words.front().typed.substr(nine * cell, nine);
    if (words.size() == nine * nine && words[cell].text.size() == nine) typed = words[cell].typed;
    grid.cells.push_back({words.front().line, *marks, typed});
  }
  return grid;
}

}  // namespace

std::optional<TypedGrid> read_pencil_marks(const NumberedLines& lines, const GridHint& hint) {
  if (hint.digits && hint.digits->most > 9) return std::nullopt;
  std::vector<Word> words;
  int rows = 0;
  for (const NumberedLine& line : lines) {
    const std::string ascii = reading_line(line.number, [&] { return in_ascii(line.text); });
    if (looks_like_a_frame(ascii)) continue;
    const std::size_t before = words.size();
    const Fields fields = words_of(ascii, "|,;");
    const std::vector<std::string_view> typed = typed_fields(line.text, fields);
    for (std::size_t i = 0; i < fields.size(); ++i)
      words.push_back({line.number, fields[i], typed[i]});
    rows += words.size() > before ? 1 : 0;
  }
  if (std::ranges::any_of(
          words, [](const Word& word) { return std::ranges::any_of(word.text, is_ascii_letter); }))
    return std::nullopt;
  std::optional<TypedGrid> grid = marks_as_words(words, rows, hint);
  if (!grid && hint.size.value_or(GridSize{9, 9}) == GridSize{9, 9} && !hint.has_zero())
    grid = marks_in_nines(words, rows);
  return grid && hint.size.value_or(grid->size) == grid->size ? grid : std::nullopt;
}

}  // namespace nobodyhome
