#include "encoder/formats/read.hpp"

#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/doubts.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/ignoring.hpp"
#include "encoder/formats/iss/iss.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/sudokumaker/sudokumaker.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/formats/wrappers.hpp"
#include "encoder/language/in_force.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

std::string_view without_leading_comments(std::string_view input) {
  for (std::string_view rest = input; !rest.empty(); input = rest) {
    const std::string_view line = trimmed(take_line(rest));
    if (!line.empty() && !line.starts_with('#')) break;
  }
  return trimmed(input);
}

Reading read_json(std::string_view text, const ReadOptions& options) {
  std::optional<Reading> found = read_if_sudokumaker(text, options);
  return found ? std::move(*found) : read_fpuzzles(text, options);
}

Reading read_any_format(std::string_view input, const ReadOptions& options) {
  const std::string_view body = without_leading_comments(input);
  if (body.starts_with('{')) return read_json(body, options);
  if (is_iss(body)) return read_iss(body, options);
  if (!is_link(body)) {
    Reading reading = read_text(input, options);
    reading.is_text = true;
    return reading;
  }
  if (const std::optional<std::string> string = iss_in_link(body))
    return read_iss(*string, options);
  const std::optional<std::string> grid = grid_in_link(body);
  if (!grid) return read_json(json_in_link(body), options);
  Reading reading = read_text(*grid, options);
  reading.puzzle.caveats.emplace_back(
      "only the digits of the link were read, not any rules that its site adds");
  return reading;
}

void check_questions(const Puzzle& puzzle, const ReadOptions& options) {
  const auto questions = std::ranges::count_if(puzzle.clues, &Clue::muted);
  if (questions > 0 && !options.allows_question) {
    refuse(
        "a {} has ? as its value; `nobodyhome suggest` lists the values that fit, and one of them "
        "must then take its place",
        std::ranges::find_if(puzzle.clues, &Clue::muted)->rule->name);
  }
  if (questions > 1) refuse("{} clues have ? as their value; ask about one at a time", questions);
}

}  // namespace

bool ReadOptions::ignores(std::string_view key) const {
  return std::ranges::any_of(ignore, [&](const std::string& name) {
    return compact(name) == compact(key) ||
           std::ranges::count(words_of(lower_case(name)), lower_case(key)) > 0;
  });
}

void require_readable(std::string_view input) {
  if (input.size() > max_puzzle_bytes) refuse("the puzzle is larger than the limit of 1 MiB");
  require_no_utf16_mark(input);
  for (int number = 1; !input.empty(); ++number) {
    const std::string_view line = take_line(input);
    if (line.find('\0') != npos) {
      refuse("line {}: the text has NUL bytes, so it is UTF-16 or binary; save it as UTF-8",
             number);
    }
    if (!code_points(line)) refuse("line {}: the text is not UTF-8; save it as UTF-8", number);
  }
}

void require_no_utf16_mark(std::string_view input) {
  if (input.starts_with("\xFF\xFE") || input.starts_with("\xFE\xFF"))
    refuse("line 1: the text is UTF-16; save it as UTF-8");
}

Reading read_puzzle(std::string_view input, const ReadOptions& options) {
  require_readable(input);
  std::vector<std::string> warnings;
  std::string bare = unwrapped(input, warnings);
  const std::optional<std::string> shared = draft_in_link(without_leading_comments(bare));
  if (shared) {
    require_readable(*shared);
    bare = unwrapped(*shared, warnings);
  }
  Reading reading = read_any_format(bare, options);
  reading.is_text = reading.is_text && !shared;
  reading.is_plain_text = reading.is_text && words_of(bare) == words_of(input);
  reading.warnings.insert(reading.warnings.end(), warnings.begin(), warnings.end());
  Puzzle& puzzle = reading.puzzle;
  add_rule_list(puzzle, options.rules);
  sort_clues(puzzle);
  finish_ignoring(reading, options);
  puzzle.digits_only = options.digits_only;
  check_questions(puzzle, options);
  require_meaning(puzzle);
  // Warnings of a clue with ? would speak of a value that nobody wrote.
  std::vector<std::string> slips = language::try_out(puzzle, options.watch);
  if (std::ranges::none_of(puzzle.clues, &Clue::muted))
    std::ranges::move(slips, std::back_inserter(reading.warnings));

  std::set<std::string> seen;
  std::erase_if(puzzle.caveats,
                [&](const std::string& caveat) { return !seen.insert(caveat).second; });

  for (std::string& doubt : doubts_about(puzzle)) reading.warnings.push_back(std::move(doubt));
  return reading;
}

}  // namespace nobodyhome
