#include "solver_driver/api/reports.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/highlights.hpp"
#include "solver_driver/api/boxed_grid.hpp"

namespace nobodyhome::api {
namespace {

std::string two_solutions(const Puzzle& puzzle, const Solution& first, const Solution& second,
                          bool colour) {
  constexpr std::size_t most_named = 24;
  Cells differing = puzzle.layout.cells();
  std::erase_if(differing, [&](Cell cell) {
    return first.at(cell.row, cell.column) == second.at(cell.row, cell.column);
  });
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

// Nobody can see a loop in a list of edges. These are not the bars of a grid, which `check` reads.
std::string edges_drawn(const Layout& layout, const Unknown& unknown, const Solution& solution) {
  const auto is_on = [&](Cell cell, Step step) {
    return layout.contains(cell + step) &&
           solution.unknowns[unknown.first + layout.edge_between(cell, cell + step).value()] != 0;
  };
  std::string text;
  for (int row = 1; row <= layout.rows(); ++row) {
    std::string across;
    std::string down;
    for (const Cell cell : layout.row(row)) {
      across += is_on(cell, {0, 1}) ? "·──" : "·  ";
      down += is_on(cell, {1, 0}) ? "│  " : "   ";
    }
    for (std::string* line : {&across, &down}) {
      line->erase(line->find_last_not_of(' ') + 1);
      if (line == &across || row < layout.rows()) text += *line + '\n';
    }
  }
  return text;
}

std::string marks_of(const std::vector<Digit>& digits, std::string_view separator) {
  std::vector<std::string> words;
  words.reserve(digits.size());
  for (const Digit digit : digits) words.push_back(std::to_string(digit));
  return digits.empty() ? "." : joined(words, separator);
}

}  // namespace

std::string heading(const Puzzle& puzzle) {
  std::string text;
  if (!puzzle.title.empty()) text += "title: " + printable(puzzle.title) + '\n';
  if (!puzzle.author.empty()) text += "author: " + printable(puzzle.author) + '\n';
  return text + "rules: " + joined(rule_names(puzzle), ", ") +
         (puzzle.digits_only ? "\nsolutions with the same digits count as one\n" : "\n");
}

std::string solution_code(const Layout& layout, const Solution& solution) {
  const std::size_t size = solution.size;
  return digits_in_a_line(
      std::span(solution.digits).subspan((solution.clued_digit.value() - 1) * size, size),
      layout.digits().most);
}

std::string solution_report(const Puzzle& puzzle, const Solution& solution, bool colour,
                            const Cells& starred) {
  const std::vector<Highlight> lit = highlights(puzzle, solution);
  std::vector<CellText> cells;
  for (std::size_t i = 0; i < lit.size(); ++i) {
    const Ink otherwise = lit[i].target ? Ink::red : Ink::plain;
    cells.push_back(
        {std::to_string(solution.digits[i]), lit[i].clued_digit ? Ink::green : otherwise});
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
  text += write_unknowns(puzzle.layout, solution);
  for (const Unknown& unknown : puzzle.layout.unknowns()) {
    if (unknown.site == Unknown::Site::edge && !unknown.is_helper && unknown.values == Range{0, 1})
      text += unknown.name + ", drawn:\n" + edges_drawn(puzzle.layout, unknown, solution);
  }
  return text;
}

std::string verdict_report(const Invocation& invocation, const Puzzle& puzzle,
                           const Verdict& verdict, const AsClassic& as_classic) {
  const bool colour = invocation.colour();
  const std::vector<Solution>& solutions = verdict.solutions;
  const std::string text =
      heading(puzzle) +
      (solutions.size() == 1 ? solution_report(puzzle, solutions[0], colour) : "");
  switch (verdict.status) {
    case Status::unique:
      return text + "unique\n";
    case Status::multiple:
      return text + two_solutions(puzzle, solutions[0], solutions[1], colour) +
             "multiple solutions\n";
    case Status::none:
      return text +
             as_classic.verdict_or(
                 "no solution; `nobodyhome why` names the clues that contradict each other\n");
    case Status::unknown:
      break;
  }
  return text + fmt::format("unknown ({}); {}\n", invocation.incomplete(),
                            solutions.empty() ? "no solution was found yet"
                                              : "there may be a second solution");
}

std::vector<std::string> verdict_warnings(const Puzzle& puzzle, const Verdict& verdict) {
  constexpr std::size_t most_clashes = 10;
  std::vector<std::string> warnings;
  if (verdict.status == Status::none) {
    for (const Violation& clash : Checker(puzzle).violations(givens_of(puzzle))) {
      if (warnings.size() < most_clashes && puzzle.has(rules::given))
        warnings.push_back("the givens clash: " + clash.message);
    }
  }
  const auto agrees = [](Digit embedded, Digit found) {
    return embedded == blank || embedded == found;
  };
  if (verdict.status == Status::unique && !puzzle.embedded_solution.empty() &&
      !std::ranges::equal(puzzle.embedded_solution, verdict.solutions.front().digits, agrees)) {
    warnings.emplace_back("the embedded solution differs from the one found");
  }
  if (!puzzle.embedded_solution.empty() && verdict.status == Status::none)
    warnings.emplace_back("a solution is embedded, but the listed rules allow none");
  if (!puzzle.embedded_solution.empty() && verdict.status == Status::multiple &&
      verdict.solutions[0].digits != verdict.solutions[1].digits)
    warnings.emplace_back(
        "a solution is embedded, but the listed rules allow others, which a player would be told "
        "are wrong");
  return warnings;
}

std::string pencil_marks(const Puzzle& puzzle, const Candidates& found) {
  const std::string_view separator = puzzle.layout.digits().most > 9 ? "," : "";
  std::vector<CellText> cells;
  for (const std::vector<Digit>& digits : found.digits)
    cells.push_back({marks_of(digits, separator)});
  std::string text = boxed_grid(puzzle, cells, false);
  if (has_clued_digit(puzzle)) text += "clued digits: " + marks_of(found.clued_digits, " ") + '\n';
  for (const Unknown& unknown : puzzle.layout.unknowns()) {
    if (unknown.is_helper) continue;
    const bool touch = unknown.values.least >= 0 && unknown.values.most + unknown.shift <= 9;
    text += unknown.name + ':';
    for (int i = 0; i < unknown.count; ++i) {
      std::vector<int> values = found.unknowns[unknown.first + i];
      for (int& value : values) value += unknown.shift;
      if (i > 0 && unknown.columns > 0 && i % unknown.columns == 0)
        text += '\n' + std::string(unknown.name.size() + 1, ' ');
      text += ' ' + marks_of(values, touch ? "" : ",");
    }
    text += '\n';
  }
  return text;
}

std::string clue_list(const std::vector<Clue>& clues) {
  std::string text;
  for (const Clue& clue : clues) {
    const bool on_whole_grid =
        clue.rule->shape == Shape::whole_grid && clue.rule->written == nullptr;
    text += "  " +
            (on_whole_grid ? fmt::format("the rule {}: {}", clue.rule->name, clue.rule->meaning)
                           : describe(clue)) +
            '\n';
  }
  return text;
}

std::string counted(std::size_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

}  // namespace nobodyhome::api
