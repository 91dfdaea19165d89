#include "encoder/formats/prose.hpp"

#include "encoder/formats/picture/arrange.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

std::string sudoku_sentence(const Layout& layout) {
  const std::string houses =
      layout.boxless() ? "row and column" : fmt::format("row, column and {}", layout.region_word());
  return fmt::format("Fill the grid so that each {} holds the digits {} to {} once each.", houses,
                     layout.digits().least, layout.digits().most);
}

}  // namespace

Prose prose_for(const Puzzle& puzzle, const std::vector<Portrait>& portraits) {
  const ClueIndex clues(puzzle);
  std::vector<const Rule*> in_use;

  for (const Rule* rule : catalog()) {
    if (rule == &rules::given || clues.has(*rule)) in_use.push_back(rule);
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
    sentences.push_back(rule == &rules::given ? sudoku_sentence(puzzle.layout)
                                              : sentence_for(*rule, puzzle));
    prose.explains.push_back(rule->name);
  }
  for (std::string& note : notes_on(portraits)) sentences.push_back(std::move(note));
  std::erase(sentences, "");
  prose.text = joined(sentences, "\n");
  return prose;
}

}  // namespace nobodyhome
