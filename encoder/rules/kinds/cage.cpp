#include "encoder/rules/board.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/digit_sets.hpp"
#include "encoder/rules/shapes.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

bool cage_holds(const Board& board, const Clue& clue) {
  return !board.repeats(clue.cells) &&
         (clue.values.empty() || board.sum(clue.cells) == clue.value());
}

void encode_cage(Encoder& encoder, const Clue& clue) {
  all_different(encoder, clue.cells);
  if (!clue.values.empty()) different_digits_sum_to(encoder, clue.cells, clue.value());
}

std::string cage_says(const Puzzle& puzzle) {
  const auto has_total = [](const Clue& clue) { return !clue.values.empty(); };
  if (!any_clue(puzzle, rules::cage, has_total)) return "Digits do not repeat in a cage.";
  return fmt::format("Digits in a cage do not repeat, and sum to the number in its corner{}.",
                     any_clue(puzzle, rules::cage, std::not_fn(has_total)) ? " if it has one" : "");
}

}  // namespace

constinit const Rule rules::cage{
    .name = "cage",
    .aliases = "killer killer-cage",
    .meaning = "Digits in a cage do not repeat, and sum to its number if it has one.",
    .says = cage_says,
    .shape = Shape::group,
    .values = Values::optional_total,
    .look = {Look::Style::cage, "#000000"},
    .fpuzzles = {"killercage"},
    .holds = cage_holds,
    .encode = encode_cage,
};

}  // namespace nobodyhome
