#include <set>

#include "encoder/rules/pair_rules.hpp"

namespace nobodyhome {
namespace {

int one(const Layout& /*layout*/) { return 1; }
int two(const Layout& /*layout*/) { return 2; }

// A dot of either colour, with any value, exempts its pair from all three negative rules.
Gaps no_dot(std::set<int> values) { return {&rules::difference, &rules::ratio, std::move(values)}; }

Gaps no_dot_like(const ClueIndex& clues, const Rule& dot, int usual_value) {
  const auto is_usual = [&](const Clue* clue) { return clue->value() == usual_value; };
  if (std::ranges::all_of(clues.of(dot), is_usual)) return no_dot({usual_value});
  Gaps gaps = no_dot({});
  gaps.shown_by = clues.of(dot);
  return gaps;
}

Gaps consecutive_gaps(const ClueIndex& /*clues*/) { return no_dot({1}); }
Gaps all_neighbours(const ClueIndex& /*clues*/) {
  return {&rules::anti_consecutive, &rules::anti_consecutive, {1}};
}
Gaps difference_gaps(const ClueIndex& clues) { return no_dot_like(clues, rules::difference, 1); }
Gaps ratio_gaps(const ClueIndex& clues) { return no_dot_like(clues, rules::ratio, 2); }

bool differ_by(Digit a, Digit b, int value) { return std::max(a, b) - std::min(a, b) == value; }

bool in_ratio(Digit a, Digit b, int value) {
  const auto gives = [&](int product, int factor) {
    return factor == 0 ? product == 0 : product % factor == 0 && product / factor == value;
  };
  return gives(a, b) || gives(b, a);
}

bool difference_partners(Digit a, Digit b, int value) { return b == a + value || b == a - value; }
bool ratio_partners(Digit a, Digit b, int value) {
  return b == 1LL * a * value || a == 1LL * b * value;
}

// A sentence for the dots with the usual value, and one for each number that is written on others.
std::string dot_sentences(const Puzzle& puzzle, const Rule& dot, std::string_view colour,
                          std::string (*relation)(int)) {
  const std::set<int> values = values_in(puzzle, dot);
  std::vector<std::string> sentences;
  for (const int value : values) {
    std::string mark = fmt::format(" marked {}", value);
    if (value == dot.form.usual_value(puzzle.layout))
      mark = values.size() > 1 ? " with no number" : "";
    sentences.push_back(
        fmt::format("Digits joined by a {} dot{} {}.", colour, mark, relation(value)));
  }
  return joined(sentences, " ");
}

std::string difference_says(const Puzzle& puzzle) {
  return dot_sentences(puzzle, rules::difference, "white",
                       [](int value) { return fmt::format("differ by {}", value); });
}

std::string ratio_says(const Puzzle& puzzle) {
  return dot_sentences(puzzle, rules::ratio, "black", [](int value) {
    return value == 2 ? "are in the ratio 1:2, so that one is twice the other"
                      : fmt::format("are in the ratio 1:{}", value);
  });
}

std::string undotted(const Puzzle& puzzle) {
  const bool dots = puzzle.has(rules::difference) || puzzle.has(rules::ratio);
  return fmt::format("Digits that share an edge{}", dots ? " and have no dot between them" : "");
}

std::string non_consecutive_says(const Puzzle& puzzle) {
  return undotted(puzzle) + " do not differ by 1.";
}

std::string negative_difference_says(const Puzzle& puzzle) {
  const std::set<int> values = values_in(puzzle, rules::difference);
  return fmt::format("{} do not differ by {}.", undotted(puzzle),
                     values.empty() ? "1" : listed(values, "or"));
}

std::string negative_ratio_says(const Puzzle& puzzle) {
  std::vector<std::string> ratios;
  for (const int value : values_in(puzzle, rules::ratio))
    ratios.push_back(fmt::format("1:{}", value));
  return fmt::format("{} are not in the ratio {}.", undotted(puzzle),
                     ratios.empty() ? "1:2" : listed(ratios, "or"));
}

}  // namespace

constinit const Rule rules::difference{
    .name = "difference",
    .shape = Shape::pair,
    .values = Values::number,
    .form = {.usual_value = one},
    .spelling = {.aliases = "white-dot white-kropki kropki-white consecutive",
                 .example = "r2c1 r2c2",
                 .fpuzzles = {"difference"}},
    .words = {.meaning = "Digits joined by a white dot differ by its number, or else by 1.",
              .says = difference_says,
              .noun = "white dot"},
    .look = {Look::Style::dot, "#FFFFFF", "", "white"},
    .check = {.holds = pair_holds<differ_by>},
    .state = state_pair<difference_partners>,
};

constinit const Rule rules::ratio{
    .name = "ratio",
    .shape = Shape::pair,
    .values = Values::number,
    .form = {.usual_value = two},
    .spelling = {.aliases = "black-dot black-kropki kropki-black",
                 .example = "r2c2 r2c3",
                 .fpuzzles = {"ratio"}},
    .words =
        {.meaning =
             "Of digits joined by a black dot, one is the other times its number, or else times 2.",
         .says = ratio_says,
         .noun = "black dot"},
    .look = {Look::Style::dot, "#000000", "", "black"},
    .check = {.holds = pair_holds<in_ratio>},
    .state = state_pair<ratio_partners>,
};

constinit const Rule rules::non_consecutive{
    .name = "non-consecutive",
    .shape = Shape::whole_grid,
    .spelling = {.fpuzzles = {"nonconsecutive", FpuzzlesKey::Form::flag}},
    .words = {.meaning = "Neighbours with no dot between them do not differ by 1.",
              .says = non_consecutive_says},
    .needs = {.gaps_of = {&rules::difference, &rules::ratio}},
    .check = {.faults = gap_faults<consecutive_gaps, differ_by>},
    .state = state_gaps<consecutive_gaps, difference_partners>,
};

constinit const Rule rules::negative_difference{
    .name = "negative-difference",
    .shape = Shape::whole_grid,
    .spelling = {.fpuzzles = {"difference", FpuzzlesKey::Form::negative}},
    .words = {.meaning = "Neighbours with no dot between them have no difference that a white dot "
                         "shows (1 if there "
                         "is no white dot).",
              .says = negative_difference_says},
    .needs = {.gaps_of = {&rules::difference, &rules::ratio}},
    .check = {.faults = gap_faults<difference_gaps, differ_by>},
    .state = state_gaps<difference_gaps, difference_partners>,
};

constinit const Rule rules::negative_ratio{
    .name = "negative-ratio",
    .shape = Shape::whole_grid,
    .spelling = {.fpuzzles = {"ratio", FpuzzlesKey::Form::negative}},
    .words = {.meaning = "Neighbours with no dot between them have no ratio that a black dot shows "
                         "(2 if there is "
                         "no black dot).",
              .says = negative_ratio_says},
    .needs = {.gaps_of = {&rules::difference, &rules::ratio}},
    .check = {.faults = gap_faults<ratio_gaps, in_ratio>},
    .state = state_gaps<ratio_gaps, ratio_partners>,
};

constinit const Rule rules::anti_consecutive{
    .name = "anti-consecutive",
    .shape = Shape::whole_grid,
    .words = {.meaning =
                  "Digits that share an edge never differ by 1, whatever stands between them."},
    .check = {.faults = gap_faults<all_neighbours, differ_by>},
    .state = state_gaps<all_neighbours, difference_partners>,
};

}  // namespace nobodyhome
