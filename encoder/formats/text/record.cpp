#include "encoder/formats/text/record.hpp"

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
  if (grids.size() == 2) {
    record.solution = grids.back();
    // Above 9x9 a filled grid may have a 0 and an X in each row.
    if (blanks(record.solution) > (length > 81 ? 2 * *side_of(length) : 0))
      refuse("the line holds two grids with blanks; for one puzzle a line use solve --batch");
  }
  return record;
}

bool names_columns(std::string_view line) {
  const std::vector<std::string_view> names = split_at(trimmed(line), ",;\t");
  const auto is_name = [](std::string_view name) {
    return std::ranges::all_of(
        name, [](char c) { return is_ascii_letter(c) || c == '_' || c == ' ' || c == '"'; });
  };
  const auto names_the_grid = [](std::string_view name) {
    const std::vector<std::string> words = words_of(lower_case(name), "\"_");
    return !words.empty() &&
           is_one_of(words.back(), {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions",
                                    "grid", "board", "givens", "problem", "solution", "solutions"});
  };
  return std::ranges::all_of(names, is_name) && std::ranges::any_of(names, names_the_grid) &&
         (names.size() > 1 || words_of(line).size() == 1);
}

}  // namespace nobodyhome
