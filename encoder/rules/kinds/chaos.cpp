#include "encoder/rules/areas.hpp"
#include "encoder/rules/kit.hpp"

// Regions that are to be found. Each cell has an extra cell, in the group CC, for the label of its
// region. The labels are the lowest digits, in the reading order of the regions' first cells.

namespace nobodyhome {
namespace {

void declare_labels(Layout& layout) { layout.require_extra_cells(layout.region_labels()); }

int longer_side(const Layout& layout) { return layout.longer_side(); }

void require_a_possible_size(const Layout& layout, Clue& clue) {
  layout.require_room_for_regions_of(clue.value());
}

bool chaos_holds(const Board& board, const Clue& clue) {
  const Layout& layout = board.layout();
  std::vector<Cells> regions;
  for (const Cell cell : layout.cells()) {
    if (board[cell] == blank || board[layout.label_of(cell)] == blank) return true;
    const std::size_t number = board[layout.label_of(cell)] - layout.digits().least;
    if (number > regions.size()) return false;
    if (number == regions.size()) regions.emplace_back();
    regions[number].push_back(cell);
  }
  return std::ranges::all_of(regions, [&](const Cells& region) {
    return std::ssize(region) == clue.value() && is_one_area(layout, region) &&
           !board.repeats(region);
  });
}

void state_chaos(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const Layout& layout = scope.layout();
  const Range digits = layout.digits();
  const int size = clue.value();
  const auto cells = static_cast<int>(layout.cells().size());
  const Range in_use{digits.least, digits.least + cells / size - 1};
  Vars labels;
  for (const Cell cell : layout.cells()) {
    // Each earlier label has an earlier cell.
    const Range possible{in_use.least, std::min(in_use.most, in_use.least + layout.index(cell))};
    scope.require(passes(labels.emplace_back(scope.digit(layout.label_of(cell))),
                         [possible](int label) { return possible.contains(label); }));
  }

  std::optional<Var> first_of_last;
  for (int label = in_use.least; label <= in_use.most; ++label) {
    const Truths members = each_is(labels, label);
    const Var first = model.define(FirstOf{members}, {0, cells});
    if (first_of_last) scope.require(rises(*first_of_last, first));
    // Implied: all the cells before it lie in the earlier regions.
    scope.require(is_at_most(first, (label - in_use.least) * size));
    first_of_last = first;
    scope.require(Count{members, exactly(size)});
    scope.require(Connected{members, edges_among(layout, layout.cells()), exactly(size),
                            scope.digits(layout.cells()), faces_among(layout, layout.cells())});
    for (Digit digit = digits.least; digit <= digits.most; ++digit) {
      Count holders{{}, {size == digits.count() ? 1 : 0, 1}};
      for (const Cell cell : layout.cells())
        holders.truths.push_back(
            model.all_of({members[layout.index(cell)], is(scope.digit(cell), digit)}));
      scope.require(std::move(holders));
    }
  }
}

std::string chaos_says(const Puzzle& puzzle) {
  return fmt::format(
      "Divide the grid into regions of {} cells that are joined by edges. No digit repeats in such "
      "a region.",
      listed(values_in(puzzle, rules::chaos_construction), "and"));
}

int zero(const Layout& /*layout*/) { return 0; }

Cell lone_leader(const Clue& clue) {
  if (clue.origin.size() != 1) refuse(Code::bad_clue, "the clue needs one cell before its \"->\"");
  if (std::ranges::any_of(clue.cells, &Cell::is_extra))
    refuse(Code::bad_clue, "the cells after the \"->\" must be in the grid");
  if (clue.cells.empty() && clue.origin.front().is_extra())
    refuse(Code::bad_clue, "an extra cell has no place from which to look");
  return clue.origin.front();
}

void default_to_four_arms(const Layout& layout, Clue& clue) {
  const Cell start = lone_leader(clue);
  std::vector<Cells> arms;
  for (const Step step : {Step{-1, 0}, Step{0, 1}, Step{1, 0}, Step{0, -1}})
    arms.push_back(layout.walk(start + -1 * step, step));
  if (clue.cells.empty()) clue.set_parts(arms);
  if (std::ranges::any_of(clue.parts(), [&](const Cells& arm) {
        return arm.empty() || arm.front() != clue.cell();
      }))
    refuse(Code::bad_clue, "all the arms must begin with the same cell");
}

void default_to_the_cells_around(const Layout& layout, Clue& clue) {
  const Cell middle = lone_leader(clue);
  if (!clue.breaks.empty()) refuse(Code::bad_clue, "the clue has one list of cells");
  if (!clue.cells.empty()) return;
  clue.cells = {middle};
  std::ranges::copy_if(layout.cells(), std::back_inserter(clue.cells),
                       [&](Cell cell) { return touch(cell, middle); });
}

// An arrow counts along each arm only until it meets another region.
template <bool stops>
bool tally_holds(const Board& board, const Clue& clue) {
  const auto label_of = [&](Cell cell) { return board[board.layout().label_of(cell)]; };
  if (std::ranges::any_of(clue.cells, [&](Cell cell) { return label_of(cell) == blank; }))
    return true;
  int count = 1;
  for (const Cells& arm : clue.parts()) {
    for (const Cell cell : std::span(arm).subspan(1)) {
      if (stops && label_of(cell) != label_of(clue.cell())) break;
      count += label_of(cell) == label_of(clue.cell()) ? 1 : 0;
    }
  }
  return board.value(clue.origin.front()) == count - value_or_usual(board.layout(), clue);
}

template <bool stops>
void state_tally(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const auto label_of = [&](Cell cell) { return scope.digit(scope.layout().label_of(cell)); };
  Truths counted;
  for (const Cells& arm : clue.parts()) {
    Truth so_far = surely;
    for (const Cell cell : std::span(arm).subspan(1)) {
      counted.push_back(
          model.all_of({so_far, model.truth_of(equal(label_of(cell), label_of(clue.cell())))}));
      if (stops) so_far = counted.back();
    }
  }
  Linear count{ones_for(model, counted), exactly(value_or_usual(scope.layout(), clue) - 1)};
  count.terms.push_back({scope.value(clue.origin.front()), -1});
  scope.require(std::move(count));
}

}  // namespace

constinit const Rule rules::chaos_construction{
    .name = "chaos-construction",
    .shape = Shape::nowhere,
    .values = Values::number,
    .form = {.usual_value = longer_side, .prepare = require_a_possible_size},
    .spelling = {.example = "9"},
    .words = {.meaning = "The grid is to be divided into connected regions of so many cells, with "
                         "no repeats. They "
                         "hold besides any boxes.",
              .says = chaos_says},
    .needs = {.lacks = lacks_one_grid, .declare = declare_labels},
    .check = {.holds = chaos_holds},
    .state = state_chaos,
};

constinit const Rule rules::chaos_arrow{
    .name = "chaos-arrow",
    .shape = Shape::led,
    .values = Values::other_number,
    .form = {.usual_value = zero, .may_be_empty = true, .prepare = default_to_four_arms},
    .spelling = {.example = "r5c5 -> r5c5 r5c6 r5c7 | r5c5 r6c5"},
    .words = {.meaning = "A chaos arrow's digit counts the cells of one region that are seen along "
                         "its arms, the "
                         "first included, less any number that it has. With no arms named, they go "
                         "all four ways "
                         "from its own cell."},
    .needs = {.rules = {&rules::chaos_construction}, .lacks = lacks_one_grid},
    .check = {.holds = tally_holds<true>},
    .state = state_tally<true>,
};

constinit const Rule rules::chaos_count{
    .name = "chaos-count",
    .shape = Shape::led,
    .values = Values::other_number,
    .form = {.usual_value = zero, .may_be_empty = true, .prepare = default_to_the_cells_around},
    .spelling = {.example = "r5c5 ->"},
    .words = {.meaning =
                  "A chaos count's digit is how many of its cells are in the region of the first, "
                  "less any "
                  "number that it has. With no cells named, they are its own and those around it."},
    .needs = {.rules = {&rules::chaos_construction}, .lacks = lacks_one_grid},
    .check = {.holds = tally_holds<false>},
    .state = state_tally<false>,
};

}  // namespace nobodyhome
