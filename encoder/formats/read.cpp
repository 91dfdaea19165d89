#include "encoder/formats/read.hpp"

#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/fpuzzles/fpuzzles.hpp"
#include "encoder/formats/fpuzzles/keys.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"

namespace nobodyhome {
namespace {

std::string_view without_leading_comments(std::string_view input) {
  for (std::string_view rest = input; !rest.empty(); input = rest) {
    const std::string_view line = trimmed(take_line(rest));
    if (!line.empty() && !line.starts_with('#')) break;
  }
  return trimmed(input);
}

// A puzzle copied from a chat may come in a Markdown fence. The lines keep their numbers.
std::string without_fences(std::string_view input) {
  std::string text;
  while (!input.empty()) {
    const std::string_view line = take_line(input);
    const bool is_fence =
        trimmed(line).starts_with("```") && line.find_first_of("0123456789.{") == npos;
    (text += is_fence ? "" : line) += '\n';
  }
  return text;
}

Reading read_any_format(std::string_view input, const ReadOptions& options) {
  const std::string_view body = without_leading_comments(input);
  if (body.starts_with('{')) return read_fpuzzles(body, options);
  if (is_link(body)) return read_fpuzzles(json_in_link(body), options);
  return read_text(input, options);
}

std::string caveat_for_ignoring(std::string_view key) {
  return fmt::format("the key {} was ignored on request", in_quotes(lower_case(key)));
}

const Rule* rule_under_key(const std::string& key) {
  if (std::ranges::count(room_keys, key) > 0) return &rules::numbered_room;
  const FpuzzlesKey* row = find_fpuzzles_key(key, false);
  return row != nullptr ? row->rule : find_rule(key);
}

// Ignoring a key must only loosen a puzzle, but a negative rule would take the places of its clues
// for gaps.
void drop_rules_on_ignored_gaps(Puzzle& puzzle, const ReadOptions& options) {
  for (const std::string& key : options.ignore) {
    const Rule* ignored = rule_under_key(lower_case(key));
    const bool was_there = std::ranges::count(puzzle.caveats, caveat_for_ignoring(key)) > 0;
    if (!was_there || ignored == nullptr || ignored->gaps_matter == nullptr ||
        ignored->gaps_matter({puzzle.layout}))
      continue;
    std::erase_if(puzzle.clues, [&](const Clue& clue) {
      if (clue.rule->shape != Shape::whole_grid || !ignored->gaps_matter({puzzle.layout, {clue}}))
        return false;
      if (clue.rule == &rules::hidden_digit) {
        refuse("{} cannot be ignored under hidden-digit, where a missing clue is a clue too",
               in_quotes(key));
      }
      puzzle.caveats.push_back(
          fmt::format("{} was left out, since it rests on an ignored key", clue.rule->name));
      return true;
    });
  }
}

void require_clued_digit_where_needed(const Puzzle& puzzle) {
  if (puzzle.has(rules::hidden_digit)) return;
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule != &rules::mark && clue.rule != &rules::clued_digit) continue;
    refuse("{} needs a rule with a clued digit: nobody-home or hidden-digit",
           clue.rule == &rules::mark ? "the ? at " + names_of(clue.origin) : "clued-digit");
  }
}

void warn_of_loops(Reading& reading) {
  for (const Clue& clue : reading.puzzle.clues) {
    const bool wrapping_matters = clue.rule == &rules::entropic || clue.rule == &rules::modular ||
                                  clue.rule == &rules::region_sum;
    if (wrapping_matters && clue.cells.size() > 2 && clue.cells.front() == clue.cells.back()) {
      reading.warnings.push_back(fmt::format(
          "the {} line that starts and ends at {} is read as an open path, not as a loop",
          clue.rule->name, name_of(clue.cell())));
    }
  }
}

void warn_of_wrong_solution(Reading& reading) {
  const Puzzle& puzzle = reading.puzzle;
  if (puzzle.embedded_solution.empty()) return;
  const Checker checker(puzzle);
  const Solution grid{puzzle.size(), puzzle.embedded_solution, {}};
  const std::vector<Violation> broken = checker.violations(grid);
  const bool filled = std::ranges::count(grid.digits, blank) == 0;
  if (!broken.empty() || (filled && checker.readings(grid).empty())) {
    reading.warnings.push_back(
        "the embedded solution disagrees with the listed rules: " +
        (broken.empty() ? "no clued digit fits it" : broken.front().message));
  }
}

}  // namespace

bool ReadOptions::ignores(std::string_view key) const {
  return std::ranges::any_of(
      ignore, [&](const std::string& name) { return lower_case(name) == lower_case(key); });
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
  Reading reading = read_any_format(without_fences(input), options);
  Puzzle& puzzle = reading.puzzle;
  add_rule_list(puzzle, options.rules);
  sort_clues(puzzle);
  drop_rules_on_ignored_gaps(puzzle, options);
  require_clued_digit_where_needed(puzzle);
  std::set<std::string> seen;
  std::erase_if(puzzle.caveats,
                [&](const std::string& caveat) { return !seen.insert(caveat).second; });

  std::vector<std::string> uncovered = all_caveats(puzzle);
  if (!puzzle.ruleset.empty())
    uncovered.insert(uncovered.begin(), "the puzzle has rule prose, which is not enforced");
  for (const std::string& caveat : uncovered) {
    reading.warnings.push_back(printable(caveat) + "; the verdict covers only the listed rules");
  }
  warn_of_loops(reading);
  warn_of_wrong_solution(reading);
  return reading;
}

void add_rule_list(Puzzle& puzzle, std::string_view list) {
  const std::vector<std::string> words = words_of(lower_case(list), ",;_");
  // "nobody home" is the same as "nobody-home", so the longest run of words that is a name wins.
  constexpr std::size_t most_words = 3;
  for (std::span<const std::string> rest = words; !rest.empty();) {
    std::size_t length = std::min(most_words, rest.size());
    while (length > 0 && !add_named_rules(puzzle, joined(rest.first(length), "-"))) --length;
    if (length > 0) {
      rest = rest.subspan(length);
      continue;
    }
    const std::string& name = rest.front();
    if (find_rule(name) != nullptr)
      refuse("{} is a kind of clue, not a rule on the whole grid; give it a line of its own",
             in_quotes(name));
    const std::string hint = suggestion(name, rule_list_names());
    refuse("unknown rule {}{}", in_quotes(name),
           hint.empty() ? "; the rules are listed by nobodyhome --help" : hint);
  }
}

void note_ignored(Puzzle& puzzle, std::string_view key) {
  puzzle.caveats.push_back(caveat_for_ignoring(key));
}

std::vector<std::string> all_caveats(const Puzzle& puzzle) {
  std::vector<std::string> caveats = puzzle.caveats;
  std::set<std::string> keys;
  for (const Drawing& drawing : puzzle.drawings) keys.insert(drawing.key);
  if (!keys.empty()) {
    caveats.push_back(fmt::format("the puzzle has drawings that may carry rules ({})",
                                  joined(std::vector(keys.begin(), keys.end()), ", ")));
  }
  return caveats;
}

}  // namespace nobodyhome
