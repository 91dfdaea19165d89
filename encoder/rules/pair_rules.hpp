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
  std::set<int> values{};
  /// Further values are those on these clues, each for as long as its clue is in force.
  std::span<const Clue* const> shown_by{};

  [[nodiscard]] std::vector<std::pair<Cell, Cell>> pairs(const Layout& layout,
                                                         const ClueIndex& clues) const {
    auto found = layout.pairs(std::array{Step{0, 1}, Step{1, 0}});
    std::erase_if(found, [&](const auto& pair) {
      return clues.joins(*exempting, pair.first, pair.second) ||
             clues.joins(*also_exempting, pair.first, pair.second);
    });
    return found;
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
  Gaps gaps = gaps_of(board.clues());
  for (const Clue* clue : gaps.shown_by) {
    if (!clue->muted && clue->value() <= 2 * max_size) gaps.values.insert(clue->value());
  }
  Faults faults;
  for (const auto& [a, b] : gaps.pairs(board.layout(), board.clues())) {
    const auto fits_here = [x = board[a], y = board[b]](int value) { return fits(x, y, value); };
    if (board[a] != blank && board[b] != blank && std::ranges::any_of(gaps.values, fits_here)) {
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
  std::map<int, Literals> reasons;
  for (const int value : gaps.values) reasons[value] = {always};
  for (const Clue* clue : gaps.shown_by) {
    if (clue->value() <= 2 * max_size) reasons[clue->value()].push_back(encoder.switch_of(*clue));
  }
  std::map<Literal, std::vector<int>> values_under;
  for (const auto& [value, switches] : reasons)
    values_under[encoder.cnf().any_of(switches)].push_back(value);

  for (const auto& [on, values] : values_under) {
    const Cnf::Condition shown(encoder.cnf(), on);
    std::array<std::array<bool, max_size + 1>, max_size + 1> allowed{};
    for (Digit a = 1; a <= encoder.size(); ++a) {
      for (Digit b = 1; b <= encoder.size(); ++b)
        allowed[a][b] = std::ranges::none_of(values, [&](int value) { return fits(a, b, value); });
    }
    for (const auto& [first, second] : gaps.pairs(encoder.layout(), encoder.clues())) {
      relate(encoder, first, second, [&](Digit a, Digit b) { return allowed[a][b]; });
    }
  }
}

}  // namespace nobodyhome
