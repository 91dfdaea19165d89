#include "encoder/formats/text/body.hpp"

#include <cmath>
#include <map>
#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/grid_row.hpp"
#include "encoder/formats/text/labels.hpp"
#include "encoder/formats/text/lines.hpp"
#include "encoder/formats/text/record.hpp"

namespace nobodyhome {
namespace {

bool is_letter(char32_t c) {
  return is_ascii_letter(c) || (c >= 0xC0 && !is_grid_symbol(c) && !is_blank_space(c));
}

// A row with a stray letter, or with x for its blanks, must not pass for a title.
bool reads_as_words(std::string_view line) {
  const std::u32string characters = code_points(lower_case(trimmed(line))).value_or(U"");
  std::set<char32_t> different;
  int letters = 0;
  int cells = 0;
  for (const char32_t c : characters) {
    if (is_letter(c)) {
      different.insert(c);
      ++letters;
    }
    if (is_ascii_digit(c) || c == '.' || c == '_') ++cells;
  }
  return different.size() >= 2 &&
         (letters > cells || (is_letter(characters[0]) && is_letter(characters[1])));
}

// The cells of a line that could be a row of letters, or else 0. No digit stands twice in a row.
int width_in_letters(std::string_view line) {
  const std::u32string characters = code_points(lower_case(line)).value_or(U"");
  if (std::ranges::any_of(characters,
                          [](char32_t c) { return is_letter(c) && !is_ascii_letter(c); }))
    return 0;
  if (line.find_first_of(",;\t") != npos) return static_cast<int>(split_at(line, ",;\t").size());
  const auto is_cell = [](char32_t c) {
    return is_ascii_digit(c) || is_ascii_letter(c) || std::u32string_view(U"._-*·").find(c) != npos;
  };
  return static_cast<int>(std::ranges::count_if(characters, is_cell) +
                          3 * std::ranges::count(characters, U'…'));
}

// Rows of letters read as words, so they are known by being many and of one length. Returns the
// index of the first, or the number of lines if there are none.
std::size_t first_row_of_letters(const NumberedLines& lines, const GridHint& hint) {
  std::map<int, std::vector<std::size_t>> by_width;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view text = without_comment(lines[i].text);
    const bool is_frame =
        text.find_first_of("+=") != npos || text.find_first_not_of("-| \t") == npos;
    if (!is_frame) by_width[width_in_letters(text)].push_back(i);
  }
  for (const auto& [width, rows] : by_width) {
    const int side = static_cast<int>(std::lround(std::sqrt(width)));
    const std::size_t height = hint.size ? hint.size->rows : width;
    const bool has_letters = (hint.digits ? hint.digits->most : width) > 9;
    if (side > 9 && side * side == width && rows.back() + 1 == lines.size() &&
        words_of(lines[rows.back()].text, ",;|/").size() % side <= 1)
      return rows.back();
    if (!has_letters || 2 * rows.size() <= height || (hint.size && width != hint.size->columns))
      continue;
    // A title may have that length too.
    return rows[rows.size() - std::min(rows.size(), height)];
  }
  return lines.size();
}

void read_record(Body& body, NumberedLine line, const Record& record, const GridHint& hint) {
  body.grid = read_grid({{line.number, record.grid}}, hint, body.warnings);
  if (!record.solution.empty())
    body.solution = read_grid({{line.number, record.solution}}, hint, body.warnings);
  std::vector<std::string> words = record.others;
  std::erase_if(words, [](const std::string& word) {
    return std::ranges::none_of(code_points(word).value_or(U""), is_letter) ||
           std::ranges::any_of(word, is_ascii_digit);
  });
  if (!words.empty()) {
    body.remark = joined(record.others, " ");
  } else if (!record.others.empty()) {
    body.warnings.push_back(diagnose(
        Code::record_fields,
        "the line holds more than its grid, such as an id or a rating; only the grid was read"));
  }
}

void read_grid_lines(Body& body, const NumberedLines& lines, const GridHint& hint) {
  constexpr std::size_t longer_than_any_row = max_size + 1;
  std::vector<std::pair<NumberedLine, Record>> records;
  std::size_t with_cells = 0;
  for (const NumberedLine& line : lines) {
    with_cells +=
        std::ranges::any_of(
            line.text, [](char c) { return is_ascii_digit(c) || is_ascii_letter(c) || c == '.'; })
            ? 1
            : 0;
    if (auto record = reading_line(line.number, [&] { return record_in(line.text); });
        record && !looks_like_a_frame(record->grid))
      records.emplace_back(line, std::move(*record));
  }
  if (records.size() == 1 && with_cells == 1) {
    read_record(body, records.front().first, records.front().second, hint);
    return;
  }
  if (records.size() > 1 && records[1].second.grid.size() >= longer_than_any_row &&
      !records[1].second.others.empty())
    refuse_line(records[1].first.number, Code::several_puzzles, "there is more than one puzzle");
  for (const NumberedLine& line : lines) {
    if (const std::string_view text = trimmed(line.text);
        text.find(':') != npos && is_ascii_letter(text[0]))
      reading_line(line.number, [&] { refuse_key(text.substr(0, text.find(':'))); });
  }
  body.grid = read_grid(lines, hint, body.warnings);
  const auto has_fields = [](const NumberedLine& line) {
    return line.text.find(",,") != npos || line.text.find(";;") != npos ||
           line.text.find("\t\t") != npos;
  };
  if (body.grid && !hint.size)
    doubt_the_edges(*body.grid, std::ranges::any_of(lines, has_fields), body.warnings);
  for (const NumberedLine& heading : body.headings) {
    constexpr std::size_t shortest_grid = 16;
    if (!body.grid && heading.text.size() >= shortest_grid && words_of(heading.text).size() == 1)
      refuse_line(heading.number, Code::bad_grid,
                  "this is no grid of this size; if it is the title, put \"title:\" before it");
  }
}

Body read_unlabelled(const NumberedLines& lines, const GridHint& hint) {
  Body body;
  NumberedLines grid;
  const std::size_t first_letters = first_row_of_letters(lines, hint);
  bool above_grid = true;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const NumberedLine line{lines[i].number, without_comment(lines[i].text)};
    above_grid = above_grid && i < first_letters;
    if (above_grid && reads_as_words(line.text) &&
        !reading_line(line.number, [&] { return record_in(line.text); })) {
      body.headings.push_back(reading_line(line.number, [&] { return as_heading(lines[i]); }));
    } else {
      grid.push_back(line);
      above_grid = above_grid && line.text.find_first_of("0123456789._") == npos;
    }
  }
  amending([&] { read_grid_lines(body, grid, hint); },
           [&](Diagnostic& diagnostic) {
             if (body.headings.empty()) return;
             const NumberedLine& heading = body.headings.back();
             diagnostic.message +=
                 fmt::format(" (line {}, {}, has letters and was taken as a title)", heading.number,
                             in_quotes(heading.text));
           });
  return body;
}

}  // namespace

Body read_body(const NumberedLines& lines, const GridHint& hint) {
  // Labels on one side alone are believed only if the lines make no grid as they stand.
  std::optional<Body> whole;
  std::exception_ptr failure;
  try {
    whole = read_unlabelled(lines, hint);
  } catch (const InputError&) {
    failure = std::current_exception();
  }
  for (const Unlabelled& way : without_labels(lines, hint)) {
    if (!way.sure && whole &&
        std::ranges::count(whole->headings, way.header, &NumberedLine::number) == 0)
      continue;
    try {
      Body body = read_unlabelled(way.lines, hint);
      if (!body.grid || body.grid->cells.front().line == body.grid->cells.back().line) continue;
      body.warnings.push_back(way.warning);
      return body;
    } catch (const Refusal& refusal) {
      if (!way.sure) continue;
      Diagnostic diagnostic = refusal.diagnostic();
      diagnostic.message += fmt::format(" ({})", headline(way.warning));
      throw Refusal(std::move(diagnostic));
    }
  }
  if (!whole) std::rethrow_exception(failure);
  return std::move(*whole);
}

std::string_view without_comment(std::string_view line) {
  return line.substr(0, std::min(line.find(" #"), line.find("\t#")));
}

}  // namespace nobodyhome
