#include <cstdlib>

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

int german_gap(const Layout& layout) { return (layout.written_digits().count() + 1) / 2; }
int dutch_gap(const Layout& layout) { return german_gap(layout) - 1; }

constexpr std::array whisper_presets{
    Preset{"german-whispers", german_gap}, Preset{"german-whisper", german_gap},
    Preset{"dutch-whispers", dutch_gap, "#FF9D3C"}, Preset{"dutch-whisper", dutch_gap}};

std::string whispers_say(const Puzzle& puzzle) {
  const int german = german_gap(puzzle.layout);
  const int dutch = dutch_gap(puzzle.layout);
  const std::set<int> gaps = values_in(puzzle, rules::whispers);
  const bool some_numbered = gaps.size() > gaps.count(german) + gaps.count(dutch);
  std::vector<std::string> sentences;
  for (const int gap : gaps) {
    std::string line = fmt::format("a green line marked {}", gap);
    if (gap == german) line = some_numbered ? "a green line with no number" : "a green line";
    if (gap == dutch) line = "an orange line";
    sentences.push_back(fmt::format("Neighbouring digits on {} differ by at least {}.", line, gap));
  }
  return joined(sentences, " ");
}

bool whispers_hold(const Board& board, const Clue& clue) {
  return all_steps(board.values(clue.cells),
                   [&](Digit a, Digit b) { return std::abs(a - b) >= clue.value(); });
}

void state_whispers(Scope& scope, const Clue& clue) {
  const Vars line = scope.values(clue.cells);
  for (std::size_t i = 1; i < line.size(); ++i)
    scope.require(related(line[i - 1], line[i], [gap = clue.value()](int a, int b) {
      return b >= a + gap || b <= a - gap;
    }));
}

}  // namespace

constinit const Rule rules::whispers{
    .name = "whispers",
    .shape = Shape::line,
    .values = Values::number,
    .form = {.usual_value = german_gap, .is_the_same_on_a_loop = true},
    .spelling = {.aliases = "whisper whisper-line",
                 .presets = whisper_presets,
                 .example = "r8c7 r8c8 r8c9 = 4",
                 .fpuzzles = {"whispers", FpuzzlesKey::Form::entries, "Whispers"}},
    .words = {.meaning = "Neighbours on a green line differ by at least its number, or else by "
                         "half the number of "
                         "digits, rounded up.",
              .says = whispers_say,
              .noun = "whisper",
              .technique = "whispers"},
    .look = {Look::Style::line, "#6FE076", "", "green"},
    .check = {.holds = whispers_hold},
    .state = state_whispers,
    .in_fog = {RuleInFog::Parts::stretches_obey},
};

}  // namespace nobodyhome
