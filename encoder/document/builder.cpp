#include "encoder/document/builder.hpp"

#include <limits>
#include "encoder/base/refuse.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome {

std::string& DocumentBuilder::prose(Prose::Role role) {
  for (Item& item : items_) {
    if (auto* own = std::get_if<Prose>(&item.content); own != nullptr && own->role == role)
      return own->text;
  }
  add(Prose{role, ""});
  return std::get<Prose>(items_.back().content).text;
}

void DocumentBuilder::count_cells(std::size_t more) {
  if ((cells_named += more) > max_cells_named)
    refuse(Code::too_large, "the puzzle names more than {} cells and points", max_cells_named);
}

void DocumentBuilder::trust_the_ruleset(const std::set<const Rule*>& but) {
  if (prose(Prose::Role::ruleset).empty()) return;
  Explained explained;
  for (const Rule* rule : catalog()) {
    if ((rule == &rules::given || puzzle.has(*rule)) && !but.contains(rule))
      explained.rules.push_back(rule);
  }
  if (!explained.rules.empty()) add(std::move(explained));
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
          .format = format,
          .assumes_rules = assumes_rules};
}

}  // namespace nobodyhome
