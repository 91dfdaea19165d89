#include <set>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

// A line that comes back to a region starts a new run. Cells in no region are passed over.
std::vector<Cells> runs_by_region(const Layout& layout, const Cells& line) {
  std::vector<Cells> runs;
  std::optional<int> previous;
  for (const Cell cell : line) {
    const std::optional<int> region = layout.region_of(cell);
    if (!region) continue;
    if (region != previous) runs.emplace_back();
    runs.back().push_back(cell);
    previous = region;
  }
  return runs;
}

bool region_sum_holds(const Board& board, const Clue& clue) {
  std::set<int> sums;
  for (const Cells& run : runs_by_region(board.layout(), clue.cells)) sums.insert(board.sum(run));
  return sums.size() <= 1;
}

// Among unknown regions: the cells from `start` on, each while the run lasts.
Terms run_from(Scope& scope, const Cells& line, std::size_t start) {
  Terms run;
  Truth lasts = surely;
  for (std::size_t i = start; i < line.size(); ++i) {
    if (i > start)
      lasts = scope.model().all_of({lasts, scope.share_a_region(line[i - 1], line[i])});
    run.push_back({scope.value(line[i]), 1, lasts});
  }
  return run;
}

Var total_of(Model& model, Terms terms) {
  const Range range = model.range_of(terms);
  return model.define(SumOf{std::move(terms)}, range);
}

void state_unknown_runs(Scope& scope, const Cells& line) {
  const Var total = total_of(scope.model(), run_from(scope, line, 0));
  for (std::size_t i = 1; i < line.size(); ++i) {
    scope.model().when(!scope.share_a_region(line[i - 1], line[i]),
                       [&] { scope.require(sum_is(run_from(scope, line, i), total)); });
  }
}

void state_unknown_pieces(Scope& scope, const Cells& cells) {
  const auto piece_of = [&](Cell member) {
    Terms piece;
    for (const Cell cell : cells)
      piece.push_back({scope.value(cell), 1, scope.share_a_region(member, cell)});
    return piece;
  };
  const Var total = total_of(scope.model(), piece_of(cells.front()));
  for (const Cell cell : std::span(cells).subspan(1)) scope.require(sum_is(piece_of(cell), total));
}

void state_region_sum(Scope& scope, const Clue& clue) {
  if (scope.layout().has_unknown_regions()) return state_unknown_runs(scope, clue.cells);
  std::vector<Vars> runs;
  for (const Cells& run : runs_by_region(scope.layout(), clue.cells))
    runs.push_back(scope.values(run));
  require_equal_sums(scope.model(), runs);
}

// A run that is cut off by the end of the places may still grow to the total.
void state_guessed_runs(Scope& scope, const Clue& /*clue*/, const GuessedLine& line) {
  const Layout& layout = scope.layout();
  const Range values = values_in_the_grid(scope);
  if (values.least < 0 || layout.has_unknown_regions() ||
      std::ranges::count(layout.region_map(), std::optional<int>()) > 0)
    return;
  Model& model = scope.model();
  const auto longest = std::ranges::max(layout.regions(), {}, &Cells::size).size();
  const Range sums{0, values.most * static_cast<int>(longest)};
  const Var total = model.add_variable(sums);
  Var run = model.constant(0);
  Truth has_its_start = !line.goes_on_before;
  for (std::size_t i = 0; i < line.places.size(); ++i) {
    const GuessedLine::Place& place = line.places[i];
    Truth is_a_border = !surely;
    if (i > 0)
      is_a_border = model.all_of({line.places[i - 1].is_on, place.is_on,
                                  !model.truth_of(equal(line.places[i - 1].region, place.region))});
    model.when(model.all_of({is_a_border, has_its_start}),
               [&] { model.require(equal(run, total)); });
    has_its_start = model.any_of({has_its_start, is_a_border});
    const Terms so_far{{run, 1, !is_a_border}, {place.value, 1, place.is_on}};
    run = model.add_variable(sums);
    model.require(sum_is(so_far, run));
    model.require(rises(run, total, 0));
  }
  model.when(model.all_of({has_its_start, !line.goes_on_after}),
             [&] { model.require(equal(run, total)); });
}

std::vector<Cells> cells_by_region(const Layout& layout, const Cells& cells) {
  std::vector<Cells> pieces(layout.regions().size());
  for (const Cell cell : cells) {
    if (const auto region = layout.region_of(cell)) pieces[*region].push_back(cell);
  }
  std::erase(pieces, Cells());
  return pieces;
}

bool region_totals_hold(const Board& board, const Clue& clue) {
  std::map<int, int> totals;
  for (const Cell cell : distinct(clue.cells)) {
    if (const auto region = board.layout().region_of(cell)) totals[*region] += board.value(cell);
  }
  return std::ranges::all_of(
      totals, [&](const auto& total) { return total.second == totals.begin()->second; });
}

void state_region_totals(Scope& scope, const Clue& clue) {
  if (scope.layout().has_unknown_regions())
    return state_unknown_pieces(scope, distinct(clue.cells));
  std::vector<Vars> pieces;
  for (const Cells& piece : cells_by_region(scope.layout(), distinct(clue.cells)))
    pieces.push_back(scope.values(piece));
  require_equal_sums(scope.model(), pieces);
}

std::string region_sum_says(const Puzzle& puzzle) {
  return fmt::format("The {} borders cut a blue line into parts that all have the same sum.",
                     puzzle.layout.region_word());
}

}  // namespace

constinit const Rule rules::region_sum{
    .name = "region-sum",
    .shape = Shape::line,
    .form = {.excludes_extra_cells = true},
    .spelling = {.aliases = "region-sum-line",
                 .example = "r7c7 r7c8 r6c9",
                 .fpuzzles = {"regionsumline", FpuzzlesKey::Form::entries, "Region Sum Line"}},
    .words = {.meaning = "Region borders cut a blue line into runs that all have the same sum.",
              .says = region_sum_says},
    .look = {Look::Style::line, "#5CCBFA", "", "blue"},
    .needs = {.regions = true, .lacks = lacks_regions},
    .check = {.holds = region_sum_holds},
    .state = state_region_sum,
    .in_fog = {.state_guessed = state_guessed_runs},
};

constinit const Rule rules::region_totals{
    .name = "region-totals",
    .shape = Shape::line,
    .form = {.excludes_extra_cells = true},
    .spelling = {.example = "r1c3 r1c4 r2c4 r2c3"},
    .words = {.meaning = "All the cells of a dark blue line in one region have the same sum as "
                         "those in any other, "
                         "however often it enters them."},
    .look = {Look::Style::line, "#4A72D0", "", "dark blue"},
    .needs = {.regions = true, .lacks = lacks_regions},
    .check = {.holds = region_totals_hold},
    .state = state_region_totals,
};

}  // namespace nobodyhome
