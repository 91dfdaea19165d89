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
    : puzzle_(puzzle), clues_(puzzle), unknowns_(unknowns_of(puzzle)) {
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->check.revalue != nullptr) revaluations_.push_back(&clue);
  }
}

Checker::Scene Checker::scene_of(const Solution& grid) const {
  const Layout& layout = puzzle_.layout;
  Scene scene;
  if (const Board board(layout, clues_, grid);
      layout.has_unknown_regions() && board.knows_regions()) {
    scene.layout = layout_as_solved(layout, grid);
    if (!rules::chaos_construction.check.holds(board, rule_on_regions(layout)))
      scene.violations.push_back({"regions",
                                  {},
                                  "each region must be connected and hold every digit once, and "
                                  "they are numbered in the reading order of their first cells"});
  }
  for (const Clue* clue : revaluations_) {
    const Board before(scene.layout ? *scene.layout : layout, clues_, grid, scene.worth);
    for (Fault& fault : clue->rule->check.revalue(before, *clue, scene.worth))
      scene.violations.push_back(
          {clue->rule->name, std::move(fault.cells), std::move(fault.message)});
  }
  return scene;
}

Worth Checker::worth_of(const Solution& grid) const { return scene_of(grid).worth; }

Cells Checker::cells_that_differ(const Solution& a, const Solution& b) const {
  const std::vector<Digit> seconds_of_a = worth_of(a).seconds;
  const std::vector<Digit> seconds_of_b = worth_of(b).seconds;
  Cells cells = puzzle_.layout.cells();
  std::erase_if(cells, [&](Cell cell) {
    const int i = puzzle_.layout.index(cell);
    return a.digits[i] == b.digits[i] &&
           (seconds_of_a.empty() || seconds_of_a[i] == seconds_of_b[i]);
  });
  return cells;
}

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

  for (const House& house : layout.houses()) {
    if (!board.repeats(house.cells)) continue;
    Faults faults;
    board.report_repeats(house.cells, name_of(layout, house), faults);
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
    return settled && (knows_regions || !clue.rule->needs.regions);
  };
  for (const Clue& clue : puzzle_.clues) {
    const Rule& rule = *clue.rule;
    if (clue.muted ||
        (rule.statement != nullptr ? rule.check.faults_of == nullptr : !can_be_judged(clue)))
      continue;
    if (rule.statement != nullptr) {
      report(rule.name, rule.check.faults_of(board, clue));
    } else if (rule.shape == Shape::whole_grid) {
      report(rule.name, rule.check.faults(board));
    } else if ((complete || board.filled(cells_in_grid(layout, clue))) &&
               !rule.check.holds(board, clue)) {
      found.push_back({rule.name, cells_in_grid(layout, clue),
                       fmt::format("{} is broken. {}", describe(clue), rule.words.meaning)});
    }
  }
  return found;
}

bool Checker::accepts(const Solution& solution) const {
  const Layout& layout = puzzle_.layout;
  const auto is_digit = [&](Digit digit) { return layout.digits().contains(digit); };
  if (solution.size != layout.columns() || solution.digits.size() != layout.cells().size() ||
      std::ssize(solution.unknowns) != layout.unknown_numbers())
    return false;
  Solution copied = without_unknowns(solution);
  for (const Unknown& unknown : unknowns_) {
    for (int slot = unknown.slot; slot < unknown.slot + unknown.count; ++slot) {
      if (!unknown.values.contains(value_at(solution, slot))) return false;
      set_value(copied, slot, value_at(solution, slot));
    }
  }
  return copied == solution && std::ranges::all_of(solution.digits, is_digit) &&
         violations(solution).empty();
}

void Checker::look_at(const Solution& grid, const std::function<void(const Board&)>& look) const {
  Scene scene = scene_of(grid);
  look(Board(scene.layout ? *scene.layout : puzzle_.layout, clues_, grid, std::move(scene.worth)));
}

std::vector<std::size_t> Checker::broken_among(const Solution& grid,
                                               std::vector<std::size_t> places) const {
  look_at(grid, [&](const Board& board) {
    std::erase_if(places, [&](std::size_t place) {
      const Clue& clue = puzzle_.clues[place];
      const RuleCheck& check = clue.rule->check;
      return check.faults != nullptr ? check.faults(board).empty() : check.holds(board, clue);
    });
  });
  return places;
}

std::vector<Solution> Checker::readings(Solution grid) const {
  if (!violations(grid).empty()) return {};
  for (const Unknown& unknown : unknowns_) {
    for (int slot = unknown.slot; slot < unknown.slot + unknown.count; ++slot) {
      if (value_at(grid, slot) != blank) continue;
      std::vector<Solution> found;
      for (int value = unknown.values.least; value <= unknown.values.most; ++value) {
        set_value(grid, slot, value);
        std::ranges::move(readings(grid), std::back_inserter(found));
      }
      return found;
    }
  }
  return {grid};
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

}  // namespace nobodyhome
