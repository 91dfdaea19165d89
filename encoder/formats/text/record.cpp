#include "encoder/formats/text/record.hpp"

#include <boost/tokenizer.hpp>
#include <cmath>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/puzzle/layout.hpp"

namespace nobodyhome {
namespace {

std::optional<int> side_of(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells)));
  return side * side == cells && side >= 4 && side <= max_size
             ? std::optional(static_cast<int>(side))
             : std::nullopt;
}

bool is_blank_sign(char c) { return std::string_view("._-*0xX").find(c) != npos; }

std::vector<std::string> fields_in(std::string_view line, char separator) {
  const boost::escaped_list_separator<char> csv("", std::string(1, separator), "\"");
  const std::string text(line);
  std::vector<std::string> fields;
  for (const std::string& field : boost::tokenizer<boost::escaped_list_separator<char>>(text, csv))
    fields.emplace_back(trimmed(field));
  return fields;
}

}  // namespace

bool is_whole_grid(std::string_view word) {
  const auto side = side_of(word.size());
  return side && std::ranges::all_of(word, [&](char c) {
           return is_blank_sign(c) || (is_ascii_digit(c) && c - '0' <= *side) ||
                  (is_ascii_letter(c) && *side > 9);
         });
}

std::optional<Record> record_in(std::string_view line) {
  std::vector<std::string_view> words = split_at(trimmed(line), " \t,;|:\"");
  std::erase(words, "");
  std::size_t length = 0;
  std::size_t total = 0;
  for (const std::string_view word : words) {
    if (is_whole_grid(word)) length = std::max(length, word.size());
    total += word.size();
  }
  std::vector<std::string_view> grids;
  Record record;
  for (const std::string_view word : words) {
    if (word.size() == length && is_whole_grid(word)) {
      grids.push_back(word);
    } else if (word.find("..") != npos || word == ".") {
      return std::nullopt;
    } else {
      record.others.emplace_back(word);
    }
  }
  // A grid that a space has cut in two is no record.
  const bool all_one_grid = words.size() > 1 && side_of(total) && total <= 81 &&
                            line.find_first_not_of("0123456789._ ") == npos;
  if (grids.empty() || grids.size() > 2 || all_one_grid) return std::nullopt;

  const auto blanks = [](std::string_view grid) {
    return std::ranges::count_if(grid, is_blank_sign);
  };
  std::ranges::stable_sort(grids, std::greater(), blanks);
  record.grid = grids.front();
  // A spreadsheet turns the puzzle beside a solution into a number, or drops its leading zeros.
  const auto was_a_grid = [&](const std::string& word) {
    return word.find("E+") != npos ||
           (2 * word.size() > length && word.find_first_not_of("0123456789.") == npos);
  };
  if (grids.size() == 1 && blanks(record.grid) == 0 &&
      (line.find_first_of(",;") == 0 || std::ranges::any_of(record.others, was_a_grid)))
    refuse(Code::bad_grid,
           "the only whole grid on the line is filled, and the puzzle beside it seems lost or "
           "damaged");
  if (grids.size() == 2) {
    record.solution = grids.back();
    // Above 9x9 a filled grid may have a 0 and an X in each row.
    if (blanks(record.solution) > (length > 81 ? 2 * *side_of(length) : 0))
      refuse(Code::several_puzzles, "the line holds two grids with blanks");
  }
  return record;
}

std::optional<Columns> Columns::named_in(std::string_view line) {
  if (line.find_first_of("{:") != npos ||
      std::ranges::any_of(words_of(line, ",;\""), is_whole_grid))
    return std::nullopt;
  Columns columns;
  if (const std::size_t first = line.find_first_of(",;\t"); first != npos)
    columns.separator_ = line[first];
  const std::vector<std::string> names = fields_in(line, columns.separator_);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string name = compact(names[i]);
    std::optional<std::size_t>* column = nullptr;
    if (is_one_of(name, {"id", "puzzleid"})) column = &columns.id_;
    if (is_one_of(name, {"solution", "solutions", "answer", "answers"}))
      column = &columns.solution_;
    if (is_one_of(name, {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "grid",
                         "board", "givens", "problem", "sudoku"}))
      column = &columns.puzzle_;
    if (column != nullptr && !*column) {
      *column = i;
    } else if (!name.empty()) {
      columns.others_.push_back(names[i]);
    }
  }
  return columns.puzzle_ ? std::optional(columns) : std::nullopt;
}

Columns::Row Columns::read(std::string_view line) const {
  const std::vector<std::string> fields = fields_in(line, separator_);
  const auto field = [&](std::optional<std::size_t> column) {
    return column && *column < fields.size() ? fields[*column] : "";
  };
  Row row{id_ ? std::optional(field(id_)) : std::nullopt, field(puzzle_)};
  if (is_whole_grid(row.puzzle) && field(solution_).size() == row.puzzle.size())
    row.puzzle += "\nsolution: " + field(solution_);
  return row;
}

}  // namespace nobodyhome
