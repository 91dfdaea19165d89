#include "encoder/rules/areas.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

using Houses = std::vector<Cells>;

Houses rising_diagonal(const Layout& layout) {
  return {layout.walk({layout.rows() + 1, 0}, {-1, 1})};
}

Houses falling_diagonal(const Layout& layout) { return {layout.walk({0, 0}, {1, 1})}; }

template <Houses (*houses_of)(const Layout&)>
Faults repeats_in(const Board& board) {
  Faults faults;
  for (const Cells& house : houses_of(board.layout())) {
    if (!board.repeats(house)) continue;
    board.report_repeats(
        house, "the cells from " + name_of(house.front()) + " to " + name_of(house.back()), faults);
  }
  return faults;
}

template <Houses (*houses_of)(const Layout&)>
void state_houses(Scope& scope, const Clue& /*clue*/) {
  for (const Cells& house : houses_of(scope.layout())) scope.require_no_repeats(house);
}

void state_disjoint_groups(Scope& scope, const Clue& clue) {
  if (!scope.layout().has_unknown_regions()) return state_houses<places_in_regions>(scope, clue);
  const Range digits = scope.layout().digits();
  for (int place = 1; place <= digits.count(); ++place) {
    for (Digit digit = digits.least; digit <= digits.most; ++digit) {
      Count holders{{}, at_most(1)};
      for (const Cell cell : scope.layout().cells())
        holders.truths.push_back(scope.model().all_of(
            {is(scope.place_in_region(cell), place), is(scope.digit(cell), digit)}));
      scope.require(std::move(holders));
    }
  }
}

std::string_view lacks_regions_of_one_grid(const Layout& layout) {
  return layout.subgrids().size() > 1 || layout.has_holes() ? one_grid : lacks_regions(layout);
}

bool extra_region_holds(const Board& board, const Clue& clue) { return !board.repeats(clue.cells); }

void state_extra_region(Scope& scope, const Clue& clue) { scope.require_no_repeats(clue.cells); }

// SudokuPad holds an extra region to the sum 1 + 2 + ... of its cells.
bool lacks_a_digit(const Layout& layout, const Clue& clue) {
  return layout.digits() != Range{1, static_cast<int>(clue.cells.size())};
}

std::string disjoint_groups_say(const Puzzle& puzzle) {
  const std::string_view region = puzzle.layout.region_word();
  return fmt::format("A digit does not stand in the same place of one {0} as of another {0}{1}.",
                     region, region == "region" ? ", places being counted in reading order" : "");
}

std::string extra_region_says(const Puzzle& puzzle) {
  return ClueIndex(puzzle).of(rules::extra_region).size() == 1 && !puzzle.has(rules::clone)
             ? "Digits do not repeat in the shaded region."
             : "Digits do not repeat among shaded cells that have the same small letter.";
}

}  // namespace

constinit const Rule rules::positive_diagonal{
    .name = "diagonal+",
    .shape = Shape::whole_grid,
    .spelling = {.aliases = "positive-diagonal",
                 .fpuzzles = {"diagonal+", FpuzzlesKey::Form::flag}},
    .words = {.meaning = "Digits do not repeat on the diagonal from bottom left to top right."},
    .look = {Look::Style::rising_diagonal, "#34BBE6"},
    .needs = {.lacks = lacks_a_square},
    .check = {.faults = repeats_in<rising_diagonal>},
    .state = state_houses<rising_diagonal>,
};

constinit const Rule rules::negative_diagonal{
    .name = "diagonal-",
    .shape = Shape::whole_grid,
    .spelling = {.aliases = "negative-diagonal",
                 .fpuzzles = {"diagonal-", FpuzzlesKey::Form::flag}},
    .words = {.meaning = "Digits do not repeat on the diagonal from top left to bottom right."},
    .look = {Look::Style::falling_diagonal, "#34BBE6"},
    .needs = {.lacks = lacks_a_square},
    .check = {.faults = repeats_in<falling_diagonal>},
    .state = state_houses<falling_diagonal>,
};

constinit const Rule rules::disjoint_groups{
    .name = "disjoint-groups",
    .shape = Shape::whole_grid,
    .spelling = {.aliases = "disjoint disjoint-sets",
                 .fpuzzles = {"disjointgroups", FpuzzlesKey::Form::flag}},
    .words = {.meaning = "Cells in the same place of different regions hold different digits.",
              .says = disjoint_groups_say},
    .needs = {.regions = true, .lacks = lacks_regions_of_one_grid},
    .check = {.faults = repeats_in<places_in_regions>},
    .state = state_disjoint_groups,
};

constinit const Rule rules::extra_region{
    .name = "extra-region",
    .shape = Shape::group,
    .spelling = {.aliases = "all-different",
                 .example = "r9c7 r9c8 r9c9",
                 .fpuzzles = {"extraregion"},
                 .upsets_players = lacks_a_digit},
    .words = {.meaning = "Digits do not repeat in a shaded region.", .says = extra_region_says},
    .look = {Look::Style::area},
    .check = {.holds = extra_region_holds},
    .state = state_extra_region,
    .in_fog = {RuleInFog::Parts::subsets_obey},
};

}  // namespace nobodyhome
