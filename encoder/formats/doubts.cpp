#include "encoder/formats/doubts.hpp"

#include <fmt/format.h>

#include <map>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/document/restyles.hpp"
#include "encoder/formats/closed_lines.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome {
namespace {

std::optional<std::string> likely_slip(const Clue& clue) {
  const auto passes_through_cells = [](Cell a, Cell b) {
    const int rows = std::abs(a.row - b.row);
    const int columns = std::abs(a.column - b.column);
    return !a.is_extra() && !b.is_extra() && std::max(rows, columns) > 1 &&
           (rows == 0 || columns == 0 || rows == columns);
  };
  const auto gap = std::ranges::adjacent_find(clue.cells, passes_through_cells);
  if ((clue.rule->shape == Shape::line || clue.rule->shape == Shape::arrow) &&
      clue.rule->look.style != Look::Style::none && gap != clue.cells.end()) {
    return fmt::format(
        "a {0} skips the cells between {1} and {2}; a run that takes them in is written {1}-{2}",
        clue.rule->name, name_of(gap[0]), name_of(gap[1]));
  }
  for (const std::string& word :
       has_words(clue) ? words_of(clue.code.text) : std::vector<std::string>()) {
    if (word.find_first_of("OI") != npos && std::ranges::any_of(word, is_ascii_digit))
      return fmt::format("the O or I of {} was read as a letter, which stands for an unknown digit",
                         word);
  }
  if (clue.rule->shape == Shape::pair && !clue.cells[1].is_extra() &&
      !are_neighbours(clue.cells[0], clue.cells[1]))
    return fmt::format(
        "{} joins cells that are not neighbours, which may be a slip; it is enforced",
        describe(clue));
  return std::nullopt;
}

void add_doubts_about(const Layout& layout, const Clue& clue, std::vector<std::string>& doubts) {
  if (auto slip = likely_slip(clue)) doubts.push_back(std::move(*slip));
  if (auto doubt = doubt_about_closed_line(layout, clue)) doubts.push_back(std::move(*doubt));
  for (const Clue& child : clue.children) add_doubts_about(layout, child, doubts);
}

// Cells outside every subgrid hold digits too, and are free unless a clue says something of them.
std::optional<Cell> free_cell_in(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  const auto may_bind_any = [](const Clue& clue) {
    return clue.rule->statement != nullptr && clue.cells.empty();
  };
  if (!layout.names_subgrids() || std::ranges::any_of(puzzle.clues, may_bind_any))
    return std::nullopt;
  std::set<Cell> bound;
  for (const House& house : layout.lines()) bound.insert(house.cells.begin(), house.cells.end());
  for (const Cells& region : layout.regions()) bound.insert(region.begin(), region.end());
  for (const Clue& clue : puzzle.clues) {
    bound.insert(clue.cells.begin(), clue.cells.end());
    bound.insert(clue.origin.begin(), clue.origin.end());
  }
  const auto free =
      std::ranges::find_if(layout.cells(), [&](Cell cell) { return !bound.contains(cell); });
  return free == layout.cells().end() ? std::nullopt : std::optional(*free);
}

std::optional<std::string> fault_in_embedded_solution(const Puzzle& puzzle,
                                                      std::vector<Digit> digits) {
  if (digits.empty()) return std::nullopt;
  const Checker checker(puzzle);
  Solution grid = blank_solution(puzzle.layout);
  grid.digits = std::move(digits);
  const std::vector<Violation> broken = checker.violations(grid);
  if (!broken.empty()) return broken.front().message;
  if (std::ranges::count(grid.digits, blank) == 0 && grid.unknowns.empty() &&
      checker.readings(grid).empty())
    return "no clued digit fits it";
  return std::nullopt;
}

Diagnostics kinds_with_no_look(const Puzzle& puzzle, const std::vector<Styling>& stylings) {
  std::map<int, const Statement*> by_rank;
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    const Rule& rule = *puzzle.clues[i].rule;
    if (rule.is(StatementRole::kind) && rule.look.style == Look::Style::none &&
        stylings[i].shape.empty() && !stylings[i].is_hidden && !has_extra_cells(puzzle.clues[i]))
      by_rank.emplace(rule.statement->rank, rule.statement);
  }
  Diagnostics doubts;
  for (const auto& [rank, kind] : by_rank) {
    doubts.push_back(diagnose_line(
        kind->line, with_fact(Code::players_view, "kind", kind->name),
        "the kind {} has no look{}, so its clues are not drawn; {}", kind->name,
        kind->styling.shape.empty() ? "" : " within the grid",
        kind->styling.shape.empty() ? "put a line such as \"looks: blue circle\" below it"
                                    : "a restyle: line can give them one"));
  }
  return doubts;
}

}  // namespace

std::vector<std::string> all_caveats(const Document& document) {
  std::vector<std::string> caveats = document.caveats();
  std::set<std::string> shapes;
  for (const Drawing* drawing : document.all<Drawing>()) {
    if (drawing->is_imported)
      shapes.emplace(drawing->shape == Drawing::Shape::shade ? "cell colour"
                                                             : name_of(drawing->shape));
  }
  if (!shapes.empty()) {
    caveats.push_back(fmt::format("the puzzle has drawings that may carry rules ({})",
                                  joined(std::vector(shapes.begin(), shapes.end()), ", ")));
  }
  return caveats;
}

Diagnostics doubts_about(const Document& document, const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  std::vector<std::string> caveats = all_caveats(document);
  if (!document.ruleset().empty())
    caveats.insert(caveats.begin(), "the puzzle has rule prose, which is not enforced");
  Diagnostics doubts;
  for (const std::string& caveat : caveats)
    doubts.push_back(diagnose(Code::not_enforced, "{}; the verdict covers only the listed rules",
                              printable(caveat)));
  const auto [stylings, idle] = restyling_of(puzzle, document.all<Restyle>());
  std::ranges::move(kinds_with_no_look(puzzle, stylings), std::back_inserter(doubts));
  for (const Item& item : document.items) {
    if (const auto* restyle = item.as<Restyle>(); idle.contains(restyle))
      doubts.push_back(
          diagnose_line(item.span.value_or(SourceSpan()).line,
                        with_fact(Code::likely_slip, "id", name_of(item.id)),
                        "no {} clue {}, so this line changes nothing", restyle->kind.rule->name,
                        restyle->cells.empty() ? "is in the puzzle" : "has those cells"));
    if (!item.is_on || item.as<ClueItem>() == nullptr) continue;
    std::vector<std::string> slips;
    add_doubts_about(layout, item.as<ClueItem>()->clue, slips);
    for (const std::string& slip : slips)
      doubts.push_back(diagnose_line(item.span.value_or(SourceSpan()).line,
                                     with_fact(Code::likely_slip, "id", name_of(item.id)), "{}",
                                     slip));
  }
  for (const Cells& region : layout.regions()) {
    if (std::ssize(region) <= layout.digits().count() || layout.has_empty_cells()) continue;
    doubts.push_back(diagnose(with_fact(Code::likely_slip, "cell", name_of(region.front())),
                              "the region of {} has {} cells, but there are only {} digits",
                              name_of(region.front()), region.size(), layout.digits().count()));
  }
  if (const std::optional<Cell> cell = free_cell_in(puzzle))
    doubts.push_back(
        diagnose(with_fact(Code::likely_slip, "cell", name_of(*cell)),
                 "{} holds a digit, but is in no subgrid and no clue names it; the line "
                 "\"holes: outside\" takes out all the cells that are in no subgrid",
                 name_of(*cell)));
  if (const auto fault = fault_in_embedded_solution(puzzle, document.solution()))
    doubts.push_back(diagnose(Code::embedded_solution,
                              "the embedded solution disagrees with the listed rules: {}", *fault));
  return doubts;
}

}  // namespace nobodyhome
