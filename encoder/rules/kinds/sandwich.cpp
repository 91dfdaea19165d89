#include <numeric>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

bool sandwich_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  const auto [first, last] = std::minmax({std::ranges::min_element(digits) - digits.begin(),
                                          std::ranges::max_element(digits) - digits.begin()});
  int filling = 0;
  for (auto place = first + 1; place < last; ++place) filling += board.value(clue.cells[place]);
  return filling == clue.value();
}

// The place, from 0, of the line's smallest or largest digit.
Var place_of_crust(Scope& scope, const Cells& line, bool largest) {
  Model& model = scope.model();
  const Vars digits = scope.digits(line);
  const Range range = scope.layout().digits();
  const Range places{0, static_cast<int>(line.size())};
  if (scope.surely_hold_every_digit(line))
    return model.define(FirstOf{each_is(digits, largest ? range.most : range.least), true}, places);
  const Var crust = largest ? largest_of(model, digits) : smallest_of(model, digits);
  Truths is_crust;
  for (const Var digit : digits) is_crust.push_back(model.truth_of(equal(digit, crust)));
  return model.define(FirstOf{is_crust}, places);
}

void state_sandwich(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const Var low = place_of_crust(scope, clue.cells, false);
  const Var high = place_of_crust(scope, clue.cells, true);
  const int length = static_cast<int>(clue.cells.size());
  Linear filling{{}, exactly(clue.value())};
  for (int place = 0; place < length; ++place) {
    const auto from = [&](Var one, Var other) {
      return model.all_of({is_at_most(one, place - 1), is_at_least(other, place + 1)});
    };
    filling.terms.push_back(
        {scope.value(clue.cells[place]), 1, model.any_of({from(low, high), from(high, low)})});
  }
  if (scope.values(clue.cells) == scope.digits(clue.cells)) {
    const auto cells_between = [](std::span<const int> places) {
      return std::max(std::abs(places[0] - places[1]) - 1, 0);
    };
    const Range digits = scope.layout().digits();
    filling.counted = {model.define(FunctionOf{{low, high}, cells_between}, {0, length}),
                       {digits.least + 1, std::max(digits.most - 1, digits.least)}};
  }
  scope.require(std::move(filling));
}

bool lunchbox_holds(const Board& board, const Clue& clue) {
  return !board.repeats(clue.cells) && sandwich_holds(board, clue);
}

void state_lunchbox(Scope& scope, const Clue& clue) {
  scope.require(AllDifferent{scope.digits(clue.cells)});
  state_sandwich(scope, clue);
}

std::string_view lacks_crusts(const Layout& layout) {
  return layout.is_raw() ? "rows and columns with no repeats" : "";
}

std::string sandwich_says(const Puzzle& puzzle) {
  const Range digits = puzzle.layout.digits();
  if (any_clue(puzzle, rules::sandwich, [peers = Peers(puzzle.layout)](const Clue& clue) {
        return !peers.hold_every_digit(clue.cells);
      }))
    return "A plain number outside the grid is the sum of the digits between the smallest and the "
           "largest of its row or column.";
  return fmt::format(
      "A plain number outside the grid is the sum of the digits between the {} and the {} of its "
      "row or column.",
      digits.least, digits.most);
}

std::string sandwich_reads(const Layout& layout, const Clue& clue, const Fits& fits) {
  constexpr std::size_t most_named = 4;
  if (!can_list_sets(layout, clue) || layout.digits().most < 3) return "";
  const int length = layout.digits().most;
  const std::set<Digit> crusts{1, length};
  const std::set<Digit> inner = digits_but(layout, crusts);
  const int rest = std::accumulate(inner.begin(), inner.end(), 0) - clue.value();
  const bool tells_the_rest = rest < clue.value();
  std::vector<std::string> sets;
  std::set<int> sizes;
  std::set<std::pair<int, int>> ends;
  for (int size = 0; size + 2 <= length; ++size) {
    for (const std::set<Digit>& filling : sets_summing_to(clue.value(), size, inner)) {
      std::set<Digit> outside = inner;
      std::erase_if(outside, [&](Digit digit) { return filling.contains(digit); });
      bool is_possible = false;
      for (int first = 0; first + size + 2 <= length; ++first) {
        std::vector cells(length, outside);
        std::fill_n(cells.begin() + first + 1, size, filling);
        cells[first] = cells[first + size + 1] = crusts;
        if (!fits(cells)) continue;
        is_possible = true;
        ends.emplace(first, first + size + 1);
      }
      if (!is_possible) continue;
      sets.push_back(as_a_sum(tells_the_rest ? outside : filling));
      sizes.insert(size);
    }
  }
  if (sets.empty() && rest > 0 && rest < *inner.begin())
    return fmt::format("leaves {} for the cells outside it, which no digits make", rest);
  if (sets.empty()) return "";
  std::string words =
      fmt::format("has {} cells between the 1 and the {}", listed(sizes, "or"), length);
  if (clue.value() == 0) {
    words = fmt::format("has the 1 next to the {}", length);
  } else if (rest == 0) {
    words = "takes all the other digits";
  } else if (sets.size() <= most_named) {
    words = tells_the_rest ? fmt::format("leaves {} for the cells outside it, which can only be {}",
                                         rest, listed(sets, "or"))
                           : "can only hold " + listed(sets, "or");
  }
  if (ends.size() >= most_named) return words;
  std::vector<std::string> places;
  places.reserve(ends.size());
  for (const auto& [first, last] : ends)
    places.push_back(name_of(clue.cells[first]) + " and " + name_of(clue.cells[last]));
  return fmt::format("{}, with the 1 and the {} in {}", words, length, joined(places, ", or "));
}

}  // namespace

constinit const Rule rules::sandwich{
    .name = "sandwich",
    .shape = Shape::outside,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.aliases = "sandwich-sum", .example = "r3c0 = 12", .fpuzzles = {"sandwichsum"}},
    .words = {.meaning = "A sandwich clue is the sum of the digits between the smallest and the "
                         "largest of its row "
                         "or column.",
              .says = sandwich_says,
              .noun = "sandwich",
              .technique = "sandwich",
              .reads = sandwich_reads},
    .look = {Look::Style::number_outside, "#7A4A12"},
    .needs = {.lacks = lacks_crusts},
    .check = {.holds = sandwich_holds},
    .state = state_sandwich,
};

constinit const Rule rules::lunchbox{
    .name = "lunchbox",
    .shape = Shape::list,
    .values = Values::number,
    .form = {.value_is_a_total = true},
    .spelling = {.example = "r1c1 r1c2 r1c3 r1c4 = 7"},
    .words =
        {.meaning =
             "Digits do not repeat in a cage marked L. Those that lie between its smallest and its "
             "largest digit sum to its number."},
    .look = {Look::Style::cage, "#000000", "L"},
    .check = {.holds = lunchbox_holds},
    .state = state_lunchbox,
};

}  // namespace nobodyhome
