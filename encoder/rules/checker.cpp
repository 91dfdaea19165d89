#include "encoder/rules/checker.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome {
namespace {

Cells cells_in_grid(const Layout& layout, const Clue& clue) {
  Cells cells;
  std::ranges::copy_if(clue.origin, std::back_inserter(cells),
                       [&](Cell cell) { return layout.has(cell); });
  cells.insert(cells.end(), clue.cells.begin(), clue.cells.end());
  return cells;
}

// Whether all is known of the cells that have a digit.
bool is_settled(const Board& board) {
  const Worth& worth = board.worth();
  return (worth.values.empty() && worth.seconds.empty()) ||
         std::ranges::all_of(board.layout().cells(), [&](Cell cell) {
           return board[cell] == blank ||
                  (board.value(cell) != blank && board.second(cell) != blank);
         });
}

}  // namespace

Checker::Checker(const Puzzle& puzzle)
    : puzzle_(puzzle), clues_(puzzle), has_clued_digit_(has_clued_digit(puzzle)) {
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->revalue != nullptr) revaluations_.push_back(&clue);
  }
}

Checker::Scene Checker::scene_of(const Solution& grid) const {
  const Layout& layout = puzzle_.layout;
  Scene scene;
  if (const Board board(layout, clues_, grid);
      layout.has_unknown_regions() && board.knows_regions()) {
    scene.layout = layout_as_solved(layout, grid);
    if (!rules::chaos_construction.holds(board, rule_on_regions(layout)))
      scene.violations.push_back({"regions",
                                  {},
                                  "each region must be connected and hold every digit once, and "
                                  "they are numbered in the reading order of their first cells"});
  }
  for (const Clue* clue : revaluations_) {
    const Board before(scene.layout ? *scene.layout : layout, clues_, grid, scene.worth);
    for (Fault& fault : clue->rule->revalue(before, *clue, scene.worth))
      scene.violations.push_back(
          {clue->rule->name, std::move(fault.cells), std::move(fault.message)});
  }
  return scene;
}

Worth Checker::worth_of(const Solution& grid) const { return scene_of(grid).worth; }

std::vector<Violation> Checker::violations(const Solution& grid) const {
  const Layout& layout = puzzle_.layout;
  Scene scene = scene_of(grid);
  const Board board(scene.layout ? *scene.layout : layout, clues_, grid, std::move(scene.worth));
  std::vector<Violation> found = std::move(scene.violations);
  const auto report = [&](std::string_view rule, Faults faults) {
    for (Fault& fault : faults) {
      found.push_back({rule, std::move(fault.cells), std::move(fault.message)});
    }
  };

  for (int house = 0; house < std::ssize(layout.houses()); ++house) {
    if (!board.repeats(layout.houses()[house])) continue;
    Faults faults;
    board.report_repeats(layout.houses()[house], layout.house_name(house), faults);
    report("classic", std::move(faults));
  }
  const bool complete = board.filled(layout.cells()) && board.filled(layout.extra_cells());
  const bool settled = is_settled(board);
  const bool knows_regions = board.knows_regions();
  const bool all_known = std::ranges::count(grid.unknowns, blank) == 0;
  const auto can_be_judged = [&](const Clue& clue) {
    if (clue.rule == &rules::given) return board.second(clue.cell()) != blank;
    // A clue within another may be of any kind.
    if (!clue.children.empty() && !all_known &&
        (!knows_regions || puzzle_.script != nullptr ||
         layout.unknown_numbers() > std::ssize(layout.extra_cells())))
      return false;
    return settled && (knows_regions || !clue.rule->rests_on_regions);
  };
  for (const Clue& clue : puzzle_.clues) {
    const Rule& rule = *clue.rule;
    if (clue.muted || rule.is_backdrop() || (rule.written == nullptr && !can_be_judged(clue)))
      continue;
    if (rule.written != nullptr) {
      report(rule.name, rule.faults_of(board, clue));
    } else if (rule.shape == Shape::whole_grid) {
      report(rule.name, rule.faults(board));
    } else if ((complete || board.filled(cells_in_grid(layout, clue))) &&
               !rule.holds(board, clue)) {
      found.push_back({rule.name, cells_in_grid(layout, clue),
                       fmt::format("{} is broken. {}", describe(clue), rule.meaning)});
    }
  }
  return found;
}

bool Checker::accepts(const Solution& solution) const {
  const Layout& layout = puzzle_.layout;
  const auto is_digit = [&](Digit digit) { return layout.digits().contains(digit); };
  const auto is_in_range = [&](const Unknown& unknown) {
    return std::ranges::all_of(std::span(solution.unknowns).subspan(unknown.first, unknown.count),
                               [&](int value) { return unknown.values.contains(value); });
  };
  return solution.size == layout.columns() && solution.digits.size() == layout.cells().size() &&
         std::ssize(solution.unknowns) == layout.unknown_numbers() &&
         std::ranges::all_of(solution.digits, is_digit) &&
         std::ranges::all_of(layout.unknowns(), is_in_range) &&
         solution.clued_digit.has_value() == has_clued_digit_ &&
         is_digit(solution.clued_digit.value_or(layout.digits().least)) &&
         violations(solution).empty();
}

void Checker::look_at(const Solution& grid, const std::function<void(const Board&)>& look) const {
  Scene scene = scene_of(grid);
  look(Board(scene.layout ? *scene.layout : puzzle_.layout, clues_, grid, std::move(scene.worth)));
}

bool Checker::obeys(const Solution& grid, const Clue& clue) const {
  bool obeyed = false;
  look_at(grid, [&](const Board& board) {
    obeyed = clue.rule->faults != nullptr ? clue.rule->faults(board).empty()
                                          : clue.rule->holds(board, clue);
  });
  return obeyed;
}

std::vector<Solution> Checker::readings(Solution grid) const {
  if (!violations(grid).empty()) return {};
  const bool lacks_clued_digit = has_clued_digit_ && !grid.clued_digit;
  const auto open = std::ranges::find(grid.unknowns, blank);
  if (!lacks_clued_digit && open == grid.unknowns.end()) return {grid};
  std::vector<Solution> found;
  Range values = puzzle_.layout.digits();
  for (const Unknown& unknown : puzzle_.layout.unknowns()) {
    if (!lacks_clued_digit && unknown.first <= open - grid.unknowns.begin())
      values = unknown.values;
  }
  for (int value = values.least; value <= values.most; ++value) {
    (lacks_clued_digit ? grid.clued_digit.emplace() : *open) = value;
    std::ranges::move(readings(grid), std::back_inserter(found));
  }
  return found;
}

Solution givens_of(const Puzzle& puzzle) {
  Solution grid = blank_solution(puzzle.layout);
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule != &rules::given || clue.muted) continue;
    // Of two givens in one cell, the first.
    Digit& digit = digit_in(grid, puzzle.layout, clue.cell());
    if (digit == blank) digit = clue.value();
  }
  return grid;
}

std::string values_in_words(const Clue& clue) {
  const Values kind = clue.rule->values;
  std::string text = clue.code.text;
  for (std::size_t i = 0; i < clue.values.size(); ++i) {
    const int value = clue.values[i];
    if (i > 0) text += kind == Values::digit_pairs && i % 2 == 0 ? ", " : " ";
    if (kind == Values::x_or_v) {
      text += value == 10 ? 'X' : 'V';
    } else {
      text += kind == Values::digit_groups && value == next_group ? "/" : std::to_string(value);
    }
  }
  return text;
}

std::string title_of(const Rule& statement) {
  const Written& written = *statement.written;
  if (written.line > 0) return fmt::format("{} on line {}", statement.name, written.line);
  return fmt::format("{} of {}", statement.name,
                     written.within != nullptr ? written.within->name : "the library");
}

std::string describe(const Clue& clue) {
  if (const Written* written = clue.rule->written;
      written != nullptr && written->role != Written::Role::kind)
    return title_of(*clue.rule) + ": " + printable(clue.rule->meaning);
  std::string text(clue.rule->name);
  const Shape shape = clue.rule->shape;
  if (shape == Shape::composite) {
    for (const Clue& child : clue.children)
      text += " (" + describe(child).insert(child.rule->name.size(), ":") + ')';
    return text;
  }
  if (!clue.origin.empty())
    text += " " + names_of(clue.origin) + (shape == Shape::outside ? "" : " ->");
  const std::vector<Cells> parts = shape == Shape::outside ? std::vector<Cells>() : clue.parts();
  for (const Cells& part : parts)
    text += (&part == parts.data() ? "" : " |") + (part.empty() ? "" : " " + names_of(part));
  if (const std::string values = values_in_words(clue); !values.empty())
    text += (shape == Shape::nowhere ? " " : " = ") + values;
  return text;
}

}  // namespace nobodyhome
