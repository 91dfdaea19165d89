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
  const auto is_whole = [&](const Cells& house) { return std::ssize(house) == digits.count(); };
  std::string text =
      fmt::format("Fill the grid with digits from {} to {}.", digits.least, digits.most);
  if (!kinds.empty() && std::ranges::all_of(layout.houses(), is_whole)) {
    text = fmt::format("Fill the grid so that each {} holds the digits {} to {} once each.",
                       listed(kinds, "and"), digits.least, digits.most);
  } else if (!kinds.empty()) {
    text += fmt::format(" No digit repeats in a {}.", listed(kinds, "or"));
  }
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
  const Written& written = *rule.written;
  const bool is_covered = written.role != Written::Role::kind && written.within != nullptr &&
                          !written.within->says.empty();
  return written.says.empty() && !is_covered && !rule.meaning.empty();
}

Prose prose_for(const Puzzle& puzzle, const std::vector<Portrait>& portraits) {
  const ClueIndex clues(puzzle);
  std::vector<const Rule*> in_use;

  for (const Rule* rule : catalog()) {
    if (rule == &rules::given || clues.mentions(*rule)) in_use.push_back(rule);
  }
  // Rules on the whole grid are told first, except those that are about other clues.
  std::ranges::stable_sort(in_use, {}, [](const Rule* rule) {
    if (rule == &rules::given) return 0;
    return rule->shape == Shape::whole_grid &&
                   (rule->reads_gaps_of[0] == nullptr || rule->fpuzzles.key.empty())
               ? 1
               : 2;
  });

  Prose prose;
  std::vector<std::string> sentences;
  for (const Rule* rule : in_use) {
    if (puzzle.explained.contains(rule)) continue;
    const std::string own =
        clues.has(*rule) ? sentence_for(*rule, puzzle) : std::string(rule->meaning);
    sentences.push_back(rule == &rules::given ? sudoku_sentence(puzzle.layout) : own);
    prose.explains.push_back(rule->name);
  }
  for (const Rule* rule : clues.written_rules()) {
    const Written& written = *rule->written;
    if (!written.says.empty()) sentences.push_back(written.says);
    if (needs_words(*rule))
      sentences.push_back(fmt::format("As a formula, {}: {}",
                                      rule->is(Written::Role::kind) ? "kind" : rule->name,
                                      rule->meaning));
  }
  for (std::string& note : notes_on(portraits)) sentences.push_back(std::move(note));
  std::erase(sentences, "");
  prose.text = joined(sentences, "\n");
  return prose;
}

}  // namespace nobodyhome
