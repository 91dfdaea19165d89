#include "encoder/formats/prose.hpp"

#include "encoder/formats/picture/arrange.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

std::string sudoku_sentence(const Layout& layout) {
  const Range digits = layout.digits();
  std::vector<std::string> kinds;
  if (!layout.is_raw()) kinds = {"row", "column"};
  if (!layout.boxless() || layout.has_unknown_regions()) kinds.emplace_back(layout.region_word());
  const auto is_whole = [&](const House& house) {
    return std::ssize(house.cells) == digits.count();
  };
  std::string text =
      fmt::format("Fill the grid with digits from {} to {}.", digits.least, digits.most);
  std::vector<std::string> grids;
  for (const Block& subgrid : layout.subgrids())
    grids.push_back(fmt::format("from {} to {}", name_of(subgrid.first), name_of(subgrid.last)));
  const std::string where =
      layout.subgrids() == std::vector{layout.bounds()}
          ? ""
          : fmt::format(" of the grid{} {}", grids.size() > 1 ? "s" : "", listed(grids, "and"));
  if (!kinds.empty() && where.empty() && std::ranges::all_of(layout.houses(), is_whole)) {
    text = fmt::format("Fill the grid so that each {} holds the digits {} to {} once each.",
                       listed(kinds, "and"), digits.least, digits.most);
  } else if (!kinds.empty()) {
    text += fmt::format(" No digit repeats in a {}{}.", listed(kinds, "or"), where);
  }
  if (layout.has_holes()) text += " The holes stay empty.";
  if (layout.has_unknown_regions())
    text += " The regions are to be found, and each is joined by edges.";
  for (const ExtraCells& extra : layout.extra_groups()) {
    if (layout.has_unknown_regions() && extra == layout.region_labels()) continue;
    text += extra.count == 1
                ? fmt::format(" {} is a further unknown digit.", name_of(extra.group))
                : fmt::format(" {} to {} are further unknown digits.", name_of(extra.at(0)),
                              name_of(extra.at(extra.count - 1)));
  }
  return text + (layout.is_raw() ? " Digits may repeat in rows and columns." : "");
}

}  // namespace

bool needs_words(const Rule& rule) {
  const Statement& statement = *rule.statement;
  const bool is_covered = statement.role != StatementRole::kind && statement.within != nullptr &&
                          !statement.within->says.empty();
  return statement.says.empty() && !is_covered && !rule.words.meaning.empty();
}

RuleSentences prose_for(const Puzzle& puzzle, const std::set<const Rule*>& explained,
                        const std::vector<Portrait>& portraits) {
  const ClueIndex clues(puzzle);
  std::vector<const Rule*> in_use;

  for (const Rule* rule : catalog()) {
    if (rule == &rules::given || clues.mentions(*rule)) in_use.push_back(rule);
  }
  // Rules on the whole grid are told first, except those that are about other clues.
  std::ranges::stable_sort(in_use, {}, [](const Rule* rule) {
    if (rule == &rules::given) return 0;
    return rule->shape == Shape::whole_grid &&
                   (rule->needs.gaps_of[0] == nullptr || rule->spelling.fpuzzles.key.empty())
               ? 1
               : 2;
  });

  RuleSentences prose;
  std::vector<std::string> sentences;
  for (const Rule* rule : in_use) {
    if (explained.contains(rule)) continue;
    const std::string own =
        clues.has(*rule) ? sentence_for(*rule, puzzle) : std::string(rule->words.meaning);
    sentences.push_back(rule == &rules::given ? sudoku_sentence(puzzle.layout) : own);
    prose.explains.push_back(rule->name);
  }
  for (const Rule* rule : clues.language_rules()) {
    const Statement& statement = *rule->statement;
    if (!statement.says.empty()) sentences.push_back(statement.says);
    if (needs_words(*rule))
      sentences.push_back(fmt::format("As a formula, {}: {}",
                                      rule->is(StatementRole::kind) ? "kind" : rule->name,
                                      rule->words.meaning));
  }
  for (std::string& note : notes_on(portraits)) sentences.push_back(std::move(note));
  std::erase(sentences, "");
  prose.text = joined(sentences, "\n");
  return prose;
}

}  // namespace nobodyhome
