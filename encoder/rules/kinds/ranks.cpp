// Each row and column, read from each end, is a word. These rules put the words in order.

#include "encoder/puzzle/pointer.hpp"
#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

std::map<Cell, Cells> words_by_place(const Layout& layout) {
  std::map<Cell, Cells> words;
  for (const Pointer& pointer : all_pointers(layout.grid_size()))
    words[pointer.outside] = layout.walk(pointer.outside, pointer.inward);
  return words;
}

template <bool may_tie>
bool rank_holds(const Board& board, const Clue& clue) {
  if (!board.filled(board.layout().cells())) return true;
  int before = 0;
  int equal = 0;
  for (const auto& [place, word] : words_by_place(board.layout())) {
    before += board.digits(word) < board.digits(clue.cells) ? 1 : 0;
    equal += board.digits(word) == board.digits(clue.cells) ? 1 : 0;
  }
  return before + 1 == clue.value() && (may_tie || equal == 1);
}

// Each digit starts four words, so the rank gives the first digit and the place among those four.
template <bool may_tie>
void state_rank(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  if (clue.value() < 1) return scope.require(!surely);
  const Digit first = scope.layout().digits().least + (clue.value() - 1) / 4;
  const Vars own = scope.digits(clue.cells);
  scope.require(is(own.front(), first));
  Count before{{}, exactly((clue.value() - 1) % 4)};
  for (const auto& [place, cells] : words_by_place(scope.layout())) {
    if (place == clue.origin.front()) continue;
    const Vars word = scope.digits(cells);
    Truth level = is(word.front(), first);
    Truths falls_behind;
    for (std::size_t i = 1; i < word.size(); ++i) {
      const Truth lower = model.truth_of(rises(word[i], own[i]));
      falls_behind.push_back(model.all_of({level, lower}));
      level = model.all_of({level, !lower, !model.truth_of(rises(own[i], word[i]))});
    }
    before.truths.push_back(model.any_of(falls_behind));
    if (!may_tie) scope.require(!level);
  }
  scope.require(std::move(before));
}

Faults tied_words(const Board& board) {
  Faults faults;
  std::map<std::vector<Digit>, Cell> seen;
  for (const auto& [place, word] : words_by_place(board.layout())) {
    const auto [first, is_new] = seen.emplace(board.digits(word), place);
    if (!is_new && board.filled(word))
      faults.push_back({word, fmt::format("the same digits are read from {} and from {}",
                                          name_of(first->second), name_of(place))});
  }
  return faults;
}

void require_different_words(Scope& scope, const Cells& a, const Cells& b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (scope.surely_differ({a[i], b[i]})) return;
  }
  AnyOf differs;
  for (std::size_t i = 0; i < a.size(); ++i)
    differs.truths.push_back(scope.model().option([&] {
      scope.require(AllDifferent{scope.digits({a[i], b[i]})});
    }));
  scope.require(std::move(differs));
}

void state_no_ties(Scope& scope, const Clue& /*clue*/) {
  const std::map<Cell, Cells> words = words_by_place(scope.layout());
  for (auto a = words.begin(); a != words.end(); ++a) {
    for (auto b = words.begin(); b != a; ++b)
      scope.model().instance([&] { require_different_words(scope, a->second, b->second); });
  }
}

std::string_view lacks_whole_words(const Layout& layout) {
  if (!layout.is_one_grid()) return one_grid;
  return layout.is_square() && !layout.is_raw() && layout.digits().count() == layout.rows()
             ? ""
             : "every digit in every row and column";
}

}  // namespace

constinit const Rule rules::full_rank{
    .name = "full-rank",
    .shape = Shape::outside,
    .values = Values::number,
    .spelling = {.example = "r0c3 = 14"},
    .words =
        {.meaning =
             "Read each row and column from each end as a number. A clue after a # gives the rank "
             "of "
             "its number among them all, from the smallest up, and no other number equals it."},
    .look = {Look::Style::number_outside, "#000000", "#"},
    .needs = {.lacks = lacks_whole_words},
    .check = {.holds = rank_holds<false>},
    .state = state_rank<false>,
};

constinit const Rule rules::tied_rank{
    .name = "tied-rank",
    .shape = Shape::outside,
    .values = Values::number,
    .spelling = {.example = "r0c3 = 14"},
    .words = {.meaning = "Read each row and column from each end as a number. A clue after a T is "
                         "one more than how "
                         "many of them are smaller than its own. Numbers may be equal."},
    .look = {Look::Style::number_outside, "#000000", "T"},
    .needs = {.lacks = lacks_whole_words},
    .check = {.holds = rank_holds<true>},
    .state = state_rank<true>,
};

constinit const Rule rules::no_ties{
    .name = "no-ties",
    .shape = Shape::whole_grid,
    .words = {.meaning = "No row or column, read from either end, has the same digits in the same "
                         "order as another."},
    .needs = {.lacks = lacks_whole_words},
    .check = {.faults = tied_words},
    .state = state_no_ties,
};

}  // namespace nobodyhome
