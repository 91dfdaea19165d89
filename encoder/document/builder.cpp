#include "encoder/document/builder.hpp"

#include <limits>

namespace nobodyhome {

std::string& DocumentBuilder::prose(Prose::Role role) {
  for (Item& item : items_) {
    if (auto* own = std::get_if<Prose>(&item.content); own != nullptr && own->role == role)
      return own->text;
  }
  add(Prose{role, ""});
  return std::get<Prose>(items_.back().content).text;
}

void DocumentBuilder::note(Clue& clue, Writing writing) {
  writings_.push_back(writing);
  clue.id = static_cast<ItemId>(writings_.size());
}

Document DocumentBuilder::finish() && {
  items_.reserve(items_.size() + puzzle.clues.size());
  for (Clue& clue : puzzle.clues) {
    if (clue.id == ItemId::none) {
      add(ClueItem{std::move(clue)});
      continue;
    }
    const Writing& writing = writings_[static_cast<std::size_t>(clue.id) - 1];
    add(ClueItem{std::move(clue), writing.asks_for_value, writing.is_in_grid}, writing.span);
  }
  const auto start_of = [](const Item& item) {
    return item.span ? item.span->begin : std::numeric_limits<std::size_t>::max();
  };
  if (!std::ranges::is_sorted(items_, {}, start_of)) std::ranges::stable_sort(items_, {}, start_of);
  give_ids(items_);
  return {.layout = std::move(puzzle.layout),
          .script = std::move(puzzle.script),
          .items = std::move(items_),
          .format = format_,
          .assumes_rules = assumes_rules,
          .explained = std::move(explained)};
}

}  // namespace nobodyhome
