#include "encoder/document/restyles.hpp"

#include <map>

namespace nobodyhome {
namespace {

// A kind of one's own has two rules of one name: in the grid, and outside it.
using KindKey = std::pair<std::string_view, std::optional<int>>;

KindKey key_of(Named kind, const Layout& layout) {
  return {kind.rule->name,
          kind.preset != nullptr ? std::optional(kind.preset->value(layout)) : std::nullopt};
}

// The keys that name it: its kind's, and that of any preset with its value.
std::vector<KindKey> keys_of(const Clue& clue) {
  std::vector<KindKey> keys{{clue.rule->name, std::nullopt}};
  if (clue.values.size() == 1) keys.emplace_back(clue.rule->name, clue.value());
  return keys;
}

std::set<std::size_t> picked_among(const std::set<std::size_t>& near,
                                   const std::vector<Cells>& places, const Cells& named) {
  std::array<std::set<std::size_t>, 3> by_fit;
  for (const std::size_t i : near) {
    if (places[i] == named) by_fit[0].insert(i);
    if (std::ranges::includes(named, places[i])) by_fit[1].insert(i);
    if (std::ranges::includes(places[i], named)) by_fit[2].insert(i);
  }
  const auto best = std::ranges::find_if(by_fit, [](const auto& some) { return !some.empty(); });
  return best == by_fit.end() ? std::set<std::size_t>() : *best;
}

}  // namespace

void drop_idle_restyles(Document& document) {
  const std::set<const Restyle*> idle =
      restyling_of(document.puzzle(), document.all<Restyle>()).idle;
  std::set<ItemId> ids;
  for (const Item& item : document.items) {
    if (idle.contains(item.as<Restyle>())) ids.insert(item.id);
  }
  std::erase_if(document.items, [&](const Item& item) { return ids.contains(item.id); });
}

Cells places_of(const Clue& clue) {
  Cells places = clue.origin;
  if (clue.rule->shape != Shape::outside && clue.rule->shape != Shape::diagonal)
    places.insert(places.end(), clue.cells.begin(), clue.cells.end());
  return places;
}

Restyling restyling_of(const Puzzle& puzzle, const Restyles& restyles) {
  Restyling result{std::vector<Styling>(puzzle.clues.size())};
  if (restyles.empty()) return result;
  std::map<KindKey, Styling> of_kinds;
  for (const Restyle* restyle : restyles) {
    if (restyle->cells.empty())
      of_kinds[key_of(restyle->kind, puzzle.layout)].update(restyle->styling);
  }
  std::vector<Cells> places;
  std::map<KindKey, std::map<Cell, std::vector<std::size_t>>> clues_at;
  for (const Clue& clue : puzzle.clues) {
    const std::size_t i = places.size();
    places.push_back(distinct(places_of(clue)));
    for (const KindKey& key : keys_of(clue)) {
      if (of_kinds.contains(key)) result.stylings[i].update(of_kinds[key]);
      auto& own = clues_at[key];
      for (const Cell cell : places[i]) own[cell].push_back(i);
    }
  }
  for (const Restyle* restyle : restyles) {
    const auto kind = clues_at.find(key_of(restyle->kind, puzzle.layout));
    std::set<std::size_t> near;
    for (const Cell cell : kind == clues_at.end() ? Cells() : restyle->cells)
      near.insert(kind->second[cell].begin(), kind->second[cell].end());
    const std::set<std::size_t> picked = picked_among(near, places, distinct(restyle->cells));
    for (const std::size_t i : picked) result.stylings[i].update(restyle->styling);
    if (kind == clues_at.end() || (picked.empty() && !restyle->cells.empty()))
      result.idle.insert(restyle);
  }
  return result;
}

}  // namespace nobodyhome
