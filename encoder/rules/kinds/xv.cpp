#include "encoder/rules/pair_rules.hpp"

namespace nobodyhome {
namespace {

constexpr std::array xv_presets{Preset{"x", [](const Layout&) { return 10; }},
                                Preset{"v", [](const Layout&) { return 5; }}};

Gaps xv_gaps(const ClueIndex& /*clues*/) { return {&rules::xv, &rules::pair_sum, {5, 10}}; }

Gaps sum_gaps(const ClueIndex& clues) {
  return {&rules::xv, &rules::pair_sum, {}, clues.of(rules::pair_sum)};
}

bool add_up_to(Digit a, Digit b, int value) { return a + b == value; }

bool sum_partners(Digit a, Digit b, int value) { return b == value - a; }

void state_pair_sum(Scope& scope, const Clue& clue) {
  scope.require(sum_is(scope.values(clue.cells), clue.value()));
}

std::string xv_says(const Puzzle& puzzle) {
  const std::set<int> values = values_in(puzzle, rules::xv);
  if (values.size() > 1) return std::string(rules::xv.words.meaning);
  return values.contains(10) ? "Digits joined by an X sum to 10."
                             : "Digits joined by a V sum to 5.";
}

std::string no_such_sum(const Puzzle& puzzle, const std::set<int>& sums) {
  if (sums.empty()) return "";
  const std::set<int> letters = values_in(puzzle, rules::xv);
  std::vector<std::string> marks;
  if (letters.contains(10)) marks.emplace_back("X");
  if (letters.contains(5)) marks.emplace_back("V");
  if (puzzle.has(rules::pair_sum)) marks.emplace_back("number");
  return fmt::format("Digits that share an edge{} do not sum to {}.",
                     marks.empty() ? "" : " and have no " + listed(marks, "or") + " between them",
                     listed(sums, "or"));
}

std::string negative_xv_says(const Puzzle& puzzle) { return no_such_sum(puzzle, {5, 10}); }
std::string negative_sum_says(const Puzzle& puzzle) {
  return no_such_sum(puzzle, values_in(puzzle, rules::pair_sum));
}

}  // namespace

constinit const Rule rules::xv{
    .name = "xv",
    .shape = Shape::pair,
    .values = Values::x_or_v,
    .spelling = {.presets = xv_presets, .example = "r2c3 r2c4 = X", .fpuzzles = {"xv"}},
    .words = {.meaning = "Digits joined by an X sum to 10, and by a V to 5.", .says = xv_says},
    .look = {Look::Style::label_on_edge},
    .check = {.holds = pair_holds<add_up_to>},
    .state = state_pair_sum,
};

constinit const Rule rules::pair_sum{
    .name = "sum",
    .shape = Shape::pair,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.example = "r2c4 r2c5 = 7",
                 .fpuzzles = {"sum", FpuzzlesKey::Form::entries, "Sum"}},
    .words = {.meaning = "Digits joined by a number in a square sum to it."},
    .look = {Look::Style::label_on_edge, "#000000"},
    .check = {.holds = pair_holds<add_up_to>},
    .state = state_pair_sum,
};

constinit const Rule rules::negative_xv{
    .name = "negative-xv",
    .shape = Shape::whole_grid,
    .spelling = {.aliases = "strict-xv", .fpuzzles = {"xv", FpuzzlesKey::Form::negative}},
    .words = {.meaning = "Neighbours with no X, V or sum between them sum to neither 5 nor 10.",
              .says = negative_xv_says},
    .needs = {.gaps_of = {&rules::xv, &rules::pair_sum}},
    .check = {.faults = gap_faults<xv_gaps, add_up_to>},
    .state = state_gaps<xv_gaps, sum_partners>,
};

constinit const Rule rules::negative_sum{
    .name = "negative-sum",
    .shape = Shape::whole_grid,
    .spelling = {.fpuzzles = {"sum", FpuzzlesKey::Form::negative}},
    .words = {.meaning =
                  "Neighbours with no X, V or sum between them have no sum that a square shows.",
              .says = negative_sum_says},
    .needs = {.gaps_of = {&rules::xv, &rules::pair_sum}},
    .check = {.faults = gap_faults<sum_gaps, add_up_to>},
    .state = state_gaps<sum_gaps, sum_partners>,
};

}  // namespace nobodyhome
