#include "encoder/document/document.hpp"

#include "encoder/rules/catalog.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome {

Document Document::with_clues_of(const Puzzle& puzzle) const {
  Document other{
      .layout = puzzle.layout, .script = puzzle.script, .format = format, .is_guessed = is_guessed};
  for (const Item& item : items) {
    const bool is_of_the_source = item.as<KeyLine>() != nullptr || item.as<GridText>() != nullptr;
    if (!is_of_the_source && (item.as<ClueItem>() == nullptr || !item.is_on))
      other.items.push_back({item.content, {}, item.is_on});
  }
  for (const Clue& clue : puzzle.clues) other.items.push_back({ClueItem{clue}});
  give_ids(other.items);
  return other;
}

Puzzle Document::puzzle() const {
  Puzzle derived{.layout = layout, .script = script};
  derived.clues.reserve(items.size());
  for (const ClueItem* item : all<ClueItem>()) {
    derived.clues.push_back(item->clue);
    derived.clues.back().muted = item->asks_for_value;
  }
  sort_clues(derived);
  declare_letters(derived);
  return derived;
}

const Item* Document::find(ItemId id) const {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? nullptr : &*found;
}

std::vector<const Item*> Document::questions() const {
  std::vector<const Item*> found;
  for (const Item& item : items) {
    if (item.is_on && item.as<ClueItem>() != nullptr && item.as<ClueItem>()->asks_for_value)
      found.push_back(&item);
  }
  return found;
}

std::string Document::prose(Prose::Role role) const {
  std::string text;
  for (const Prose* part : all<Prose>()) {
    if (part->role == role) text += (text.empty() ? "" : "\n") + part->text;
  }
  return text;
}

std::set<const Rule*> Document::explained() const {
  std::set<const Rule*> rules;
  for (const Explained* part : all<Explained>())
    rules.insert(part->rules.begin(), part->rules.end());
  return ruleset().empty() ? std::set<const Rule*>() : rules;
}

std::vector<std::string> Document::caveats() const {
  std::vector<std::string> found;
  std::set<std::string_view> seen;
  for (const Prose* part : all<Prose>()) {
    if (part->role == Prose::Role::caveat && seen.insert(part->text).second)
      found.push_back(part->text);
  }
  return found;
}

std::vector<Digit> Document::solution() const {
  const std::vector<const EmbeddedSolution*> found = all<EmbeddedSolution>();
  std::vector<Digit> digits = found.empty() ? std::vector<Digit>() : found.back()->digits;
  if (layout.has_empty_cells()) std::ranges::replace(digits, 0, blank);
  return digits;
}

bool Document::agrees_with(const std::vector<Digit>& digits) const {
  const std::vector<Digit> own = solution();
  return own.empty() || std::ranges::equal(own, digits, [&](Digit embedded, Digit other) {
           return embedded == blank ? !layout.has_empty_cells() || other == 0 : embedded == other;
         });
}

void Document::set_solution(std::vector<Digit> digits) {
  std::erase_if(items, [](const Item& item) { return item.as<EmbeddedSolution>() != nullptr; });
  if (!digits.empty()) items.push_back({EmbeddedSolution{std::move(digits)}});
  give_ids(items);
}

std::optional<Fog> Document::fog() const {
  if (all<Fog>().empty() && all<FogLifts>().empty() && all<Reveal>().empty()) return std::nullopt;
  Cells lit;
  for (const Fog* part : all<Fog>()) lit.insert(lit.end(), part->lit.begin(), part->lit.end());
  return Fog{distinct(std::move(lit))};
}

FogLifts Document::fog_lifts() const {
  const std::vector<const FogLifts*> found = all<FogLifts>();
  return found.empty() ? FogLifts() : *found.back();
}

Cells Document::lit_with_holes() const {
  Cells lit = layout.holes();
  if (const std::optional<Fog> own = fog()) lit.insert(lit.end(), own->lit.begin(), own->lit.end());
  return lit;
}

bool Document::fog_lifts_as_usual() const {
  return fog_lifts() == FogLifts() && all<Reveal>().empty();
}

Cells Document::unchecked() const {
  Cells cells;
  for (const Unchecked* part : all<Unchecked>())
    cells.insert(cells.end(), part->cells.begin(), part->cells.end());
  return distinct(std::move(cells));
}

}  // namespace nobodyhome
