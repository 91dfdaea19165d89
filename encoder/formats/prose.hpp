#pragma once

#include <string>
#include <vector>

#include "encoder/document/document.hpp"
#include "encoder/formats/picture/figures.hpp"

namespace nobodyhome {

/// The rules as a player reads them.
struct PlayersRules {
  /// The `rules-text`, or else the `ruleset`.
  std::string setters{};
  /// Our sentences on all that this does not explain.
  std::string ours{};
  /// The rules that those speak of. The rule of givens stands for sudoku itself.
  std::vector<std::string_view> explains{};

  [[nodiscard]] std::string all() const {
    return setters + (setters.empty() || ours.empty() ? "" : "\n\n") + ours;
  }
};

/// How a player enters the digits above 9.
enum class HighDigits { numbers, letters };

PlayersRules rules_for_players(const Document& document, const Puzzle& puzzle,
                               const Portraits& portraits, HighDigits high = HighDigits::numbers);

/// Whether a statement binds, and neither it nor its rule has a `says:` line.
bool needs_words(const Rule& rule);

}  // namespace nobodyhome
