#include <set>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool zipper_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.values(clue.cells);
  std::set<int> sums;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const std::size_t mirrored = digits.size() - 1 - i;
    sums.insert(i == mirrored ? digits[i] : digits[i] + digits[mirrored]);
  }
  return sums.size() == 1;
}

void state_zipper(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  std::vector<Vars> teeth;
  for (std::size_t i = 0; i < line.size() / 2; ++i)
    teeth.push_back({line[i], line[line.size() - 1 - i]});
  if (line.size() % 2 == 1) teeth.push_back({line[line.size() / 2]});
  require_equal_sums(scope.model(), teeth);
}

std::string zipper_says(const Puzzle& puzzle) {
  const auto has_middle = [](const Clue& clue) { return clue.cells.size() % 2 == 1; };
  const std::string start =
      "On a lavender line, any two digits that are equally far from the middle ";
  if (!any_clue(puzzle, rules::zipper, std::not_fn(has_middle)))
    return start + "sum to the middle digit.";
  return start + "have the same sum" +
         (any_clue(puzzle, rules::zipper, has_middle)
              ? ", which is the middle digit if there is one."
              : ".");
}

}  // namespace

constinit const Rule rules::zipper{
    .name = "zipper",
    .shape = Shape::line,
    .spelling = {.aliases = "zipper-line",
                 .example = "r7c4 r7c5 r7c6",
                 .fpuzzles = {"zipperline", FpuzzlesKey::Form::entries, "Zipper Line"}},
    .words = {.meaning = "On a lavender line, digits equally far from the middle have one sum, "
                         "which is the middle "
                         "digit if there is one.",
              .says = zipper_says},
    .look = {Look::Style::line, "#C6B5F2", "", "lavender"},
    .check = {.holds = zipper_holds},
    .state = state_zipper,
    .in_fog = {.state_guessed = state_by_length},
};

}  // namespace nobodyhome
