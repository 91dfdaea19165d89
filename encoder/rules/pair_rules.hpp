#pragma once

#include <fmt/format.h>

#include <array>
#include <set>

#include "encoder/rules/board.hpp"
#include "encoder/rules/shapes.hpp"

// Clues between two cells, and the negative rules on the neighbours that have no such clue.
namespace nobodyhome {

/// Whether two digits fit a clue with this value.
using PairTest = bool (*)(Digit, Digit, int value);

/// Neighbours with neither kind of clue between them must fit none of the values.
struct Gaps {
  const Rule* exempting;
  const Rule* also_exempting;
  std::set<int> values;

  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs(const Layout& layout,
                                                         const ClueIndex& clues) const {
    auto found = layout.pairs(std::array{Step{0, 1}, Step{1, 0}});
    std::erase_if(found, [&](const auto& pair) {
      return clues.joins(*exempting, pair.first, pair.second) ||
             clues.joins(*also_exempting, pair.first, pair.second);
    });
    return found;
  }

  /// No value above twice the size can fit, so the rest are passed over.
  [[nodiscard]] bool any_value_fits(PairTest fits, Digit a, Digit b) const {
    return std::any_of(values.begin(), values.upper_bound(2 * max_size),
                       [&](int value) { return fits(a, b, value); });
  }
};

template <PairTest fits>
bool pair_holds(const Board& board, const Clue& clue) {
  return fits(board[clue.cells[0]], board[clue.cells[1]], clue.value());
}

template <PairTest fits>
void encode_pair(Encoder& encoder, const Clue& clue) {
  relate(encoder, clue.cells[0], clue.cells[1],
         [&](Digit a, Digit b) { return fits(a, b, clue.value()); });
}

template <Gaps (*gaps_of)(const ClueIndex&), PairTest fits>
Faults gap_faults(const Board& board) {
  const Gaps gaps = gaps_of(board.clues());
  Faults faults;
  for (const auto& [a, b] : gaps.pairs(board.layout(), board.clues())) {
    if (board[a] != blank && board[b] != blank && gaps.any_value_fits(fits, board[a], board[b])) {
      faults.push_back(
          {{a, b},
           fmt::format("{}={} and {}={} may not be neighbours without a clue between them",
                       name_of(a), board[a], name_of(b), board[b])});
    }
  }
  return faults;
}

template <Gaps (*gaps_of)(const ClueIndex&), PairTest fits>
void encode_gaps(Encoder& encoder, const Clue& /*clue*/) {
  const Gaps gaps = gaps_of(encoder.clues());
  std::array<std::array<bool, max_size + 1>, max_size + 1> allowed{};
  for (Digit a = 1; a <= encoder.size(); ++a) {
    for (Digit b = 1; b <= encoder.size(); ++b) allowed[a][b] = !gaps.any_value_fits(fits, a, b);
  }
  for (const auto& [first, second] : gaps.pairs(encoder.layout(), encoder.clues())) {
    relate(encoder, first, second, [&](Digit a, Digit b) { return allowed[a][b]; });
  }
}

}  // namespace nobodyhome
