// Cages that say something of the set of their digits, other than its sum.

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool rellik_holds(const Board& board, const Clue& clue) {
  std::set<int> sums{0};
  for (const int value : board.values(clue.cells)) {
    for (const int sum : std::set(sums)) sums.insert(sum + value);
  }
  return !board.repeats(clue.cells) && !sums.contains(clue.value());
}

// Forbids each way to make `total` from at most `room` more digits up to `highest`.
void forbid_subsets(Scope& scope, const Vars& uses, int highest, int total, int room,
                    Truths& absent) {
  if (total == 0) return scope.require(AnyOf{absent});
  for (int digit = std::min(highest, total); digit >= 1 && room > 0; --digit) {
    const int usable = std::min(room, digit);
    if (usable * (2 * digit - usable + 1) / 2 < total) break;
    absent.push_back(is(uses[digit - scope.layout().digits().least], 0));
    forbid_subsets(scope, uses, digit - 1, total - digit, room - 1, absent);
    absent.pop_back();
  }
}

// Values may repeat or be negative, so this follows the sums that the cells so far can make.
void forbid_subsets_of_values(Model& model, const Vars& values, int total) {
  std::map<int, Truth> can_make{{0, surely}};
  for (const Var var : values) {
    std::map<int, Truths> ways;
    for (const auto& [sum, truth] : can_make) {
      ways[sum].push_back(truth);
      for (int value = model.range_of(var).least; value <= model.range_of(var).most; ++value)
        ways[sum + value].push_back(model.truth_of(AllOf{{truth, is(var, value)}}));
    }
    for (auto& [sum, truths] : ways) can_make[sum] = model.any_of(std::move(truths));
  }
  if (can_make.contains(total)) model.require(!can_make[total]);
}

void state_rellik(Scope& scope, const Clue& clue) {
  const Vars cells = scope.digits(clue.cells);
  scope.require(AllDifferent{cells});
  if (scope.values(clue.cells) != cells)
    return forbid_subsets_of_values(scope.model(), scope.values(clue.cells), clue.value());
  Truths absent;
  forbid_subsets(scope, uses_of(scope.model(), cells), scope.layout().digits().most, clue.value(),
                 static_cast<int>(cells.size()), absent);
}

void require_an_even_number(const Layout& /*layout*/, Clue& clue) {
  if (clue.cells.size() % 2 != 0)
    refuse(Code::bad_clue, "the clue needs an even number of cells, not {}", clue.cells.size());
}

bool equality_holds(const Board& board, const Clue& clue) {
  const Range range = board.layout().digits();
  const std::vector<Digit> digits = board.digits(clue.cells);
  const auto are_half = [&](auto test) {
    return 2 * std::ranges::count_if(digits, test) == std::ssize(digits);
  };
  return !board.repeats(clue.cells) && are_half([](Digit digit) { return digit % 2 == 1; }) &&
         are_half([&](Digit digit) { return digit - range.least < range.count() / 2; }) &&
         are_half([&](Digit digit) { return range.most - digit < range.count() / 2; });
}

void state_equality(Scope& scope, const Clue& clue) {
  const Vars cells = scope.digits(clue.cells);
  const Vars uses = uses_of(scope.model(), cells);
  scope.require(AllDifferent{cells});
  const auto require_half = [&](std::size_t first, std::size_t end, std::size_t stride) {
    Truths used;
    for (std::size_t i = first; i < end; i += stride) used.push_back(is(uses[i], 1));
    scope.require(Count{used, exactly(static_cast<int>(cells.size()) / 2)});
  };
  for (const std::size_t parity : {0, 1}) require_half(parity, uses.size(), 2);
  require_half(0, uses.size() / 2, 1);
  require_half(uses.size() - uses.size() / 2, uses.size(), 1);
}

}  // namespace

constinit const Rule rules::rellik_cage{
    .name = "rellik-cage",
    .shape = Shape::group,
    .values = Values::number,
    .spelling = {.aliases = "rellik anti-killer", .example = "r1c1 r1c2 r2c2 = 10"},
    .words =
        {.meaning =
             "Digits do not repeat in a cage marked R, and no choice of them sums to its number."},
    .look = {Look::Style::cage, "#000000", "R"},
    .check = {.holds = rellik_holds},
    .state = state_rellik,
};

constinit const Rule rules::equality_cage{
    .name = "equality-cage",
    .shape = Shape::group,
    .form = {.prepare = require_an_even_number},
    .spelling = {.example = "r1c1 r1c2 r2c1 r2c2"},
    .words = {.meaning =
                  "Digits do not repeat in a cage marked E. Half of them are odd, half are in the "
                  "lower half "
                  "of the digits, and half are in the upper half. A middle digit is in neither."},
    .look = {Look::Style::cage, "#000000", "E"},
    .check = {.holds = equality_holds},
    .state = state_equality,
};

}  // namespace nobodyhome
