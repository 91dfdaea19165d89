#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/pair_rules.hpp"

namespace nobodyhome {
namespace {

bool missing_sums_matter(const Puzzle& puzzle) {
  return puzzle.has(rules::negative_xv) || puzzle.has(rules::negative_sum);
}

Gaps xv_gaps(const ClueIndex& /*clues*/) { return {&rules::xv, &rules::pair_sum, {5, 10}}; }

Gaps sum_gaps(const ClueIndex& clues) {
  return {&rules::xv, &rules::pair_sum, clues.values_of(rules::pair_sum)};
}

bool add_up_to(Digit a, Digit b, int value) { return a + b == value; }

bool sum_partners(Digit a, Digit b, int value) { return b == value - a; }

}  // namespace

constinit const Rule rules::xv{
    .name = "xv",
    .meaning = "Digits joined by an X sum to 10, and by a V to 5.",
    .shape = Shape::pair,
    .values = Values::x_or_v,
    .gaps_matter = missing_sums_matter,
    .holds = pair_holds<add_up_to>,
    .encode = encode_pair<sum_partners>,
};

constinit const Rule rules::pair_sum{
    .name = "sum",
    .meaning = "Digits joined by a number in a square sum to it.",
    .shape = Shape::pair,
    .values = Values::number,
    .gaps_matter = missing_sums_matter,
    .holds = pair_holds<add_up_to>,
    .encode = encode_pair<sum_partners>,
};

constinit const Rule rules::negative_xv{
    .name = "negative-xv",
    .meaning = "Neighbours with no X, V or sum between them sum to neither 5 nor 10.",
    .shape = Shape::whole_grid,
    .faults = gap_faults<xv_gaps, add_up_to>,
    .encode = encode_gaps<xv_gaps, sum_partners>,
};

constinit const Rule rules::negative_sum{
    .name = "negative-sum",
    .meaning = "Neighbours with no X, V or sum between them have no sum that a square shows.",
    .shape = Shape::whole_grid,
    .faults = gap_faults<sum_gaps, add_up_to>,
    .encode = encode_gaps<sum_gaps, sum_partners>,
};

}  // namespace nobodyhome
