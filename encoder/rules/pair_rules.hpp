#pragma once

#include <fmt/format.h>

#include <map>
#include <set>

#include "encoder/rules/kit.hpp"

// Clues between two cells, and the negative rules on the neighbours that have no such clue.
namespace nobodyhome {

/// Whether two digits fit a clue with this value.
using PairTest = bool (*)(Digit, Digit, int value);

/// Neighbours with neither kind of clue between them must fit none of the values.
struct Gaps {
  const Rule* exempting;
  const Rule* also_exempting;
  std::set<int> values{};
  /// Further values are those on these clues, each for as long as its clue is in force.
  std::span<const Clue* const> shown_by{};

  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs(const Layout& layout,
                                                         const ClueIndex& clues) const {
    auto found = layout.dominoes();
    std::erase_if(found, [&](const auto& pair) {
      return clues.joins(*exempting, pair.first, pair.second) ||
             clues.joins(*also_exempting, pair.first, pair.second);
    });
    return found;
  }
};

/// Larger values fit no two cells, and are passed over.
inline constexpr int largest_gap_value = 2 * max_size;

template <PairTest fits>
bool pair_holds(const Board& board, const Clue& clue) {
  return fits(board.value(clue.cells[0]), board.value(clue.cells[1]), clue.value());
}

template <PairTest fits>
void state_pair(Scope& scope, const Clue& clue) {
  scope.require(related(scope.value(clue.cells[0]), scope.value(clue.cells[1]),
                        [value = clue.value()](int a, int b) { return fits(a, b, value); }));
}

template <Gaps (*gaps_of)(const ClueIndex&), PairTest fits>
Faults gap_faults(const Board& board) {
  Gaps gaps = gaps_of(board.clues());
  for (const Clue* clue : gaps.shown_by) {
    if (!clue->muted && clue->value() <= largest_gap_value) gaps.values.insert(clue->value());
  }
  Faults faults;
  for (const auto& [a, b] : gaps.pairs(board.layout(), board.clues())) {
    const auto fits_here = [x = board.value(a), y = board.value(b)](int value) {
      return fits(x, y, value);
    };
    if (board[a] == blank || board[b] == blank || std::ranges::none_of(gaps.values, fits_here))
      continue;
    faults.push_back(
        {{a, b},
         fmt::format("{}={} and {}={} may not be neighbours without a clue between them",
                     name_of(a), board[a], name_of(b), board[b])});
  }
  return faults;
}

template <Gaps (*gaps_of)(const ClueIndex&), PairTest fits>
void state_gaps(Scope& scope, const Clue& negative) {
  const Gaps gaps = gaps_of(scope.clues());
  std::map<int, Truths> reasons;
  for (const int value : gaps.values) reasons[value] = {surely};
  for (const Clue* clue : gaps.shown_by) {
    if (clue->value() <= largest_gap_value)
      reasons[clue->value()].push_back(scope.switch_of(*clue));
  }

  auto pairs = gaps.pairs(scope.layout(), scope.clues());
  if (negative.rule->needs.gaps_of[0] != nullptr)
    std::erase_if(pairs,
                  [&](const auto& pair) { return scope.is_hidden(pair.first, pair.second); });
  const auto forbid = [&](const std::vector<int>& values) {
    const auto none_fits = [values](int a, int b) {
      return std::ranges::none_of(values, [&](int value) { return fits(a, b, value); });
    };
    for (const auto& [a, b] : pairs)
      scope.require(related(scope.value(a), scope.value(b), none_fits));
  };
  std::vector<int> always_forbidden;
  for (const auto& [value, switches] : reasons) {
    const Truth shown = scope.model().any_of(switches);
    if (shown == surely) always_forbidden.push_back(value);
    if (shown != surely) scope.model().when(shown, [&, one = value] { forbid({one}); });
  }
  if (!always_forbidden.empty()) forbid(always_forbidden);
}

}  // namespace nobodyhome
