#include "solver_driver/report/solutions.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/highlights.hpp"
#include "solver_driver/report/boxed_grid.hpp"
#include "solver_driver/report/unknowns.hpp"

namespace nobodyhome::report {
namespace {

std::string two_solutions(const Puzzle& puzzle, const Solution& first, const Solution& second,
                          bool colour) {
  constexpr std::size_t most_named = 24;
  const Checker checker(puzzle);
  const Cells differing = checker.cells_that_differ(first, second);
  std::string text = "first solution:\n" + solution_report(puzzle, first, colour, differing) +
                     "second solution:\n" + solution_report(puzzle, second, colour, differing);
  if (differing.empty() &&
      unknown_lines(puzzle.layout, first) != unknown_lines(puzzle.layout, second))
    return text +
           "The grid is the same in both: only unknowns differ. --digits-only takes such solutions "
           "as one.\n";
  if (differing.empty()) {
    return text +
           "The grid is the same in both: it is the clued digit that is ambiguous, not the grid.\n";
  }
  return text + fmt::format("They differ in the {} marked *{}\n", counted(differing.size(), "cell"),
                            differing.size() <= most_named ? ": " + names_of(differing) : ".");
}

std::string marks_of(const std::vector<Digit>& digits, std::string_view separator) {
  std::vector<std::string> words;
  words.reserve(digits.size());
  for (const Digit digit : digits) words.push_back(std::to_string(digit));
  return digits.empty() ? "." : joined(words, separator);
}

// For each cell, some digits.
std::string grid_of_marks(const Puzzle& puzzle, const std::vector<std::vector<Digit>>& marks) {
  const Layout& layout = puzzle.layout;
  std::vector<CellText> cells;
  for (const std::vector<Digit>& digits : std::span(marks).first(layout.cells().size()))
    cells.push_back({marks_of(digits, layout.digits().most > 9 ? "," : "")});
  return boxed_grid(puzzle, cells, false);
}

// The digits that were neither found nor ruled out.
std::string open_marks(const Puzzle& puzzle, const Candidates& known) {
  const Range digits = puzzle.layout.digits();
  std::vector<std::vector<Digit>> open(puzzle.layout.cells().size());
  for (std::size_t cell = 0; cell < open.size(); ++cell) {
    for (Digit digit = digits.least; digit <= digits.most; ++digit) {
      if (!std::ranges::binary_search(known.values[cell], digit) &&
          !std::ranges::binary_search(known.impossible[cell], digit))
        open[cell].push_back(digit);
    }
  }
  return grid_of_marks(puzzle, open);
}

std::string count_lines(const Layout& layout, const Candidates& known, const CandidateCounts& found,
                        std::uint64_t limit) {
  std::string text;
  for (const Cell cell : layout.cells()) {
    std::vector<std::string> words;
    for (const Digit digit : known.values[layout.index(cell)]) {
      const std::uint64_t count = found.counts[layout.index(cell)][digit - layout.digits().least];
      const bool is_exact = found.complete && (count < limit || count == 1);
      words.push_back(fmt::format("{} ({}{})", digit, std::min(count, limit),
                                  is_exact ? (count == 1 ? "*" : "") : "+"));
    }
    if (words.size() > 1) text += fmt::format("{}: {}\n", name_of(cell), joined(words, "  "));
  }
  if (text.empty()) return text;
  return "solutions for each candidate, where + is that many or more and * would make the puzzle "
         "unique:\n" +
         text;
}

}  // namespace

std::string solution_report(const Puzzle& puzzle, const Solution& solution, bool colour,
                            const Cells& starred) {
  const std::vector<Highlight> lit = highlights(puzzle, solution);
  std::vector<CellText> cells;
  for (std::size_t i = 0; i < lit.size(); ++i) {
    const Ink otherwise = lit[i].target ? Ink::red : Ink::plain;
    cells.push_back({digit_in_words(puzzle.layout, solution.digits[i]),
                     lit[i].clued_digit ? Ink::green : otherwise});
  }
  for (const Cell cell : starred) cells[puzzle.layout.index(cell)].starred = true;
  std::string text =
      boxed_grid({layout_as_solved(puzzle.layout, solution), puzzle.clues}, cells, colour);
  if (solution.clued_digit) {
    text += fmt::format("clued digit: {}\nsolution code: {}\n", *solution.clued_digit,
                        solution_code(puzzle.layout, solution));
  }
  std::vector<std::string> pairs;
  const Worth worth = has_second_digits(puzzle) ? Checker(puzzle).worth_of(solution) : Worth();
  for (std::size_t i = 0; i < worth.seconds.size(); ++i) {
    if (worth.seconds[i] != no_second)
      pairs.push_back(fmt::format("{} has {} and {}", name_of(puzzle.layout.cells()[i]),
                                  solution.digits[i], worth.seconds[i]));
  }
  if (!pairs.empty()) text += "two digits: " + joined(pairs, ", ") + '\n';
  return text + unknowns_report(puzzle, solution);
}

std::string verdict_report(const Context& context, const Verdict& verdict) {
  const Puzzle& puzzle = context.puzzle;
  const bool colour = context.colour;
  const std::vector<Solution>& solutions = verdict.solutions;
  const std::string text =
      context.heading() +
      (solutions.size() == 1 ? solution_report(puzzle, solutions[0], colour) : "");
  switch (verdict.status) {
    case Status::unique:
      return text + "unique\n";
    case Status::multiple:
      return text + two_solutions(puzzle, solutions[0], solutions[1], colour) +
             "multiple solutions\n";
    case Status::none:
      return text +
             context.as_classic_or(
                 "no solution; `nobodyhome why` names the clues that contradict each other\n");
    case Status::unknown:
      break;
  }
  return text + fmt::format("unknown ({}); {}\n", context.incomplete,
                            solutions.empty() ? "no solution was found yet"
                                              : "there may be a second solution");
}

std::string verdict_record(const Context& context, const Verdict& verdict) {
  if (context.as_classic) return "none (nobody-home): " + context.as_classic_or("");
  return fmt::format("{} ({}){}\n", name_of(verdict.status),
                     joined(rule_names(context.puzzle), ", "),
                     verdict.status == Status::unique
                         ? ' ' + solution_in_a_line(context.puzzle.layout, verdict.solutions[0])
                         : "");
}

std::string check_report(const Context& context, const Findings& findings) {
  std::string text = context.heading();
  for (const Violation& violation : findings.violations)
    text += fmt::format("{}: {}\n", violation.rule, violation.message);
  if (!findings.violations.empty()) return text + "invalid\n";
  for (const Solution& found : findings.readings) {
    if (found.clued_digit) text += fmt::format("clued digit: {}\n", *found.clued_digit);
  }
  return text + unknowns_report(context.puzzle, findings.readings.front(), false) + "valid\n";
}

std::string pencil_marks(const Puzzle& puzzle, const Candidates& found) {
  const Layout& layout = puzzle.layout;
  std::string text = grid_of_marks(puzzle, found.values);
  if (has_clued_digit(puzzle))
    text += "clued digits: " + marks_of(found.values[layout.clued_digit().slot], " ") + '\n';
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.is_helper) continue;
    const bool touch = unknown.values.least >= 0 && unknown.values.most + unknown.shift <= 9;
    std::vector<std::string> words;
    for (std::vector<int> values : std::span(found.values).subspan(unknown.slot, unknown.count)) {
      for (int& value : values) value += unknown.shift;
      words.push_back(marks_of(values, touch ? "" : ","));
    }
    if (unknown.site == Unknown::Site::cell) words = layout.with_holes(words, "-");
    text += unknown.name + ':';
    for (int i = 0; i < std::ssize(words); ++i) {
      if (i > 0 && unknown.columns > 0 && i % unknown.columns == 0)
        text += '\n' + std::string(unknown.name.size() + 1, ' ');
      text += ' ' + words[i];
    }
    text += '\n';
  }
  return text;
}

std::string candidates_report(const Context& context, const Candidates& found,
                              const std::optional<CandidateCounts>& counts, std::uint64_t limit) {
  if (found.complete && found.solutions_seen == 0)
    return verdict_report(context, {Status::none, {}});
  std::string text = context.heading() + pencil_marks(context.puzzle, found);
  if (!found.complete) text += "still open:\n" + open_marks(context.puzzle, found);
  if (counts) text += count_lines(context.puzzle.layout, found, *counts, limit);
  if (found.complete && (!counts || counts->complete)) return text;
  return text + context.incomplete +
         (found.complete ? "\n" : "; the open digits may be possible too\n");
}

std::string passes_line(const std::vector<std::string>& passes) {
  if (passes.empty()) return "";
  return fmt::format(
      "The proof takes on trust the short cuts that the encoder added ({}).\n"
      "`nobodyhome prove --without all` does without them, but may take far longer.\n",
      joined(passes, ", "));
}

std::string clue_list(const std::vector<Clue>& clues) {
  std::string text;
  for (const Clue& clue : clues) {
    const bool on_whole_grid =
        clue.rule->shape == Shape::whole_grid && clue.rule->statement == nullptr;
    text +=
        "  " +
        (on_whole_grid ? fmt::format("the rule {}: {}", clue.rule->name, clue.rule->words.meaning)
                       : describe(clue)) +
        '\n';
  }
  return text;
}

}  // namespace nobodyhome::report
