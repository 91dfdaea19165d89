#include <set>

#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/pair_rules.hpp"

namespace nobodyhome {
namespace {

int one(int /*size*/) { return 1; }
int two(int /*size*/) { return 2; }

bool missing_dots_matter(const Puzzle& puzzle) {
  return puzzle.has(rules::non_consecutive) || puzzle.has(rules::negative_difference) ||
         puzzle.has(rules::negative_ratio);
}

// A dot of either colour, with any value, exempts its pair from all three negative rules.
Gaps no_dot(std::set<int> values) { return {&rules::difference, &rules::ratio, std::move(values)}; }

Gaps no_dot_like(const ClueIndex& clues, const Rule& dot, int usual_value) {
  return no_dot(clues.has(dot) ? clues.values_of(dot) : std::set{usual_value});
}

Gaps consecutive_gaps(const ClueIndex& /*clues*/) { return no_dot({1}); }
Gaps difference_gaps(const ClueIndex& clues) { return no_dot_like(clues, rules::difference, 1); }
Gaps ratio_gaps(const ClueIndex& clues) { return no_dot_like(clues, rules::ratio, 2); }

bool differ_by(Digit a, Digit b, int value) { return std::max(a, b) - std::min(a, b) == value; }

bool in_ratio(Digit a, Digit b, int value) {
  return std::max(a, b) % std::min(a, b) == 0 && std::max(a, b) / std::min(a, b) == value;
}

bool difference_partners(Digit a, Digit b, int value) { return b == a + value || b == a - value; }
bool ratio_partners(Digit a, Digit b, int value) { return b == a * value || a == b * value; }

}  // namespace

constinit const Rule rules::difference{
    .name = "difference",
    .meaning = "Digits joined by a white dot differ by its number, or else by 1.",
    .shape = Shape::pair,
    .values = Values::number,
    .usual_value = one,
    .gaps_matter = missing_dots_matter,
    .holds = pair_holds<differ_by>,
    .encode = encode_pair<difference_partners>,
};

constinit const Rule rules::ratio{
    .name = "ratio",
    .meaning =
        "Of digits joined by a black dot, one is the other times its number, or else times 2.",
    .shape = Shape::pair,
    .values = Values::number,
    .usual_value = two,
    .gaps_matter = missing_dots_matter,
    .holds = pair_holds<in_ratio>,
    .encode = encode_pair<ratio_partners>,
};

constinit const Rule rules::non_consecutive{
    .name = "non-consecutive",
    .meaning = "Neighbours with no dot between them do not differ by 1.",
    .shape = Shape::whole_grid,
    .faults = gap_faults<consecutive_gaps, differ_by>,
    .encode = encode_gaps<consecutive_gaps, difference_partners>,
};

constinit const Rule rules::negative_difference{
    .name = "negative-difference",
    .meaning =
        "Neighbours with no dot between them have no difference that a white dot shows (1 if there "
        "is no white dot).",
    .shape = Shape::whole_grid,
    .faults = gap_faults<difference_gaps, differ_by>,
    .encode = encode_gaps<difference_gaps, difference_partners>,
};

constinit const Rule rules::negative_ratio{
    .name = "negative-ratio",
    .meaning =
        "Neighbours with no dot between them have no ratio that a black dot shows (2 if there is "
        "no black dot).",
    .shape = Shape::whole_grid,
    .faults = gap_faults<ratio_gaps, in_ratio>,
    .encode = encode_gaps<ratio_gaps, ratio_partners>,
};

}  // namespace nobodyhome
