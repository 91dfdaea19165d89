#include "encoder/puzzle/clue_index.hpp"

namespace nobodyhome {

namespace {

void collect_nested(const Clue& clue, std::set<const Rule*>& rules) {
  if (clue.rule->plain != nullptr) rules.insert(clue.rule->plain);
  for (const Clue& child : clue.children) {
    rules.insert(child.rule);
    collect_nested(child, rules);
  }
}

}  // namespace

ClueIndex::ClueIndex(const Puzzle& puzzle) {
  for (const Clue& clue : puzzle.clues) collect_nested(clue, nested_);
  for (const Clue& clue : puzzle.clues) clues_[clue.rule].push_back(&clue);
  for (const auto& [rule, clues] : clues_)
    with_gaps_.insert(rule->needs.gaps_of.begin(), rule->needs.gaps_of.end());
  for (const Rule* rule : language_rules())
    with_gaps_.insert(rule->statement->counted.begin(), rule->statement->counted.end());
  for (const Clue& clue : puzzle.clues) {
    if (!gaps_matter(*clue.rule)) continue;
    const Cells& place = clue.origin.empty() ? clue.cells : clue.origin;
    places_.emplace(clue.rule, std::min(place.front(), place.back()),
                    std::max(place.front(), place.back()));
  }
}

std::vector<const Rule*> ClueIndex::language_rules() const {
  std::map<int, const Rule*> by_rank;
  const auto add = [&](const Rule* rule) {
    if (rule->statement != nullptr) by_rank.emplace(rule->statement->rank, rule);
  };
  for (const auto& [rule, clues] : clues_) add(rule);
  std::ranges::for_each(nested_, add);
  std::vector<const Rule*> rules;
  rules.reserve(by_rank.size());
  for (const auto& [rank, rule] : by_rank) rules.push_back(rule);
  return rules;
}

Cells ClueIndex::unmarked_neighbours(const Layout& layout, const Clue& clue) const {
  Cells cells = layout.neighbours(clue.cell());
  std::erase_if(cells, [&](Cell cell) { return stands_on(*clue.rule, cell); });
  return cells;
}

std::span<const Clue* const> ClueIndex::of(const Rule& rule) const {
  if (!has(rule)) return {};
  return clues_.at(&rule);
}

}  // namespace nobodyhome
