#pragma once

#include <set>

#include "encoder/document/item.hpp"

namespace nobodyhome {

/// What a setter wrote and a player sees. Every format is read to one and written from one, and the
/// Puzzle that is solved is derived from it.
struct Document {
  Layout layout;
  /// Its own rules and kinds, which its clues point into.
  std::shared_ptr<const language::Script> script{};
  /// In the order of the source.
  std::vector<Item> items{};

  Format format = Format::text;
  /// Of a text, the bytes that the spans refer to.
  std::string source{};
  /// Whether the source is the text alone, and not within something such as a forum's tags or a
  /// shared address.
  bool is_plain_text = false;
  /// Whether it named no rules, so that Nobody Home was assumed.
  bool assumes_rules = false;
  /// Whether its drawings and prose were searched for rules.
  bool is_guessed = false;

  /// With the puzzle's grid and clues, and no words.
  static Document of(const Puzzle& puzzle) { return Document{puzzle.layout}.with_clues_of(puzzle); }
  /// The same words and drawings around the clues of another puzzle on this grid. It has no source.
  [[nodiscard]] Document with_clues_of(const Puzzle& puzzle) const;

  /// The clues that are switched on, in the order of `sort_clues`. One that asks for its value is
  /// muted.
  [[nodiscard]] Puzzle puzzle() const;

  /// Those of one sort that are switched on.
  template <class Sort>
  [[nodiscard]] std::vector<const Sort*> all() const {
    std::vector<const Sort*> found;
    for (const Item& item : items) {
      if (item.is_on && item.as<Sort>() != nullptr) found.push_back(item.as<Sort>());
    }
    return found;
  }
  /// Null if there is none.
  [[nodiscard]] const Item* find(ItemId id) const;
  /// The clues that are switched on and ask for their value.
  [[nodiscard]] std::vector<const Item*> questions() const;

  /// All the prose in that role, with line breaks between.
  [[nodiscard]] std::string prose(Prose::Role role) const;
  [[nodiscard]] std::string title() const { return prose(Prose::Role::title); }
  [[nodiscard]] std::string author() const { return prose(Prose::Role::author); }
  [[nodiscard]] std::string ruleset() const { return prose(Prose::Role::ruleset); }
  [[nodiscard]] std::string rules_text() const { return prose(Prose::Role::rules_text); }
  [[nodiscard]] std::string message() const { return prose(Prose::Role::message); }
  /// The rules that the ruleset explains; none if there is no ruleset.
  [[nodiscard]] std::set<const Rule*> explained() const;
  /// What a verdict does not cover, without repeats.
  [[nodiscard]] std::vector<std::string> caveats() const;

  /// Empty if none is embedded.
  [[nodiscard]] std::vector<Digit> solution() const;
  /// Whether that is these digits, but for any blanks in it.
  [[nodiscard]] bool agrees_with(const std::vector<Digit>& digits) const;
  void set_solution(std::vector<Digit> digits);

  /// The cells that are lit at the start, if there is fog.
  [[nodiscard]] std::optional<Fog> fog() const;
  /// Those and the holes, as a player that knows of no holes must be told.
  [[nodiscard]] Cells lit_with_holes() const;
  [[nodiscard]] FogLifts fog_lifts() const;
  /// Whether a correct digit lights its 3x3, and nothing else lifts the fog.
  [[nodiscard]] bool fog_lifts_as_usual() const;

  /// In reading order.
  [[nodiscard]] Cells unchecked() const;
};

}  // namespace nobodyhome
