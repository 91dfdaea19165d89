#include "encoder/formats/prose.hpp"

#include <map>

#include "encoder/formats/picture/arrange.hpp"
#include "encoder/rules/catalog.hpp"
#include "encoder/rules/letters.hpp"
#include "encoder/rules/wording.hpp"

namespace nobodyhome {
namespace {

std::string sudoku_sentence(const Layout& layout, HighDigits high) {
  const Range digits = layout.written_digits();
  std::vector<std::string> kinds;
  if (!layout.is_raw()) kinds = {"row", "column"};
  if (!layout.boxless() || layout.has_unknown_regions()) kinds.emplace_back(layout.region_word());
  const auto is_whole = [&](const House& house) {
    return std::ssize(house.cells) == digits.count() && !layout.has_empty_cells();
  };
  std::string text =
      fmt::format("Fill {} with digits from {} to {}.",
                  layout.has_empty_cells() ? "some cells" : "the grid", digits.least, digits.most);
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
  if (high == HighDigits::letters && digits.most > 9) {
    text += digits.most == 10 ? " Enter 10 as the letter A"
                              : fmt::format(" Enter 10 to {} as the letters A to {:c}", digits.most,
                                            'A' + std::min(digits.most, 35) - 10);
    text += ", with the letter tool that the settings switch on.";
  }
  if (layout.has_holes()) text += " The blank areas stay empty.";
  if (layout.has_unknown_regions())
    text += " The regions are to be found, and each is orthogonally connected.";
  for (const ExtraCells& extra : layout.extra_groups()) {
    if (layout.has_unknown_regions() && extra == layout.region_labels()) continue;
    text += extra.count == 1
                ? fmt::format(" {} is a further unknown digit.", name_of(extra.group))
                : fmt::format(" {} to {} are further unknown digits.", name_of(extra.at(0)),
                              name_of(extra.at(extra.count - 1)));
  }
  return text + (layout.is_raw() ? " Digits may repeat in rows and columns." : "");
}

std::string fog_sentence(const Document& document) {
  constexpr auto places = std::to_array<std::string_view>(
      {"its own cell", "the cells that share an edge with it", "the cells that touch its corners",
       "the cells a knight's move away", "its row", "its column"});
  const FogLifts lifts = document.fog_lifts();
  std::vector<std::string> lit;
  for (const FogLifts::Pattern pattern : lifts.patterns)
    lit.emplace_back(places.at(static_cast<std::size_t>(pattern)));
  if (lifts == FogLifts()) lit = {"its own cell", "the cells around it"};
  std::string text = "Fog covers the grid and hides its clues.";
  if (!lit.empty()) text += fmt::format(" A correct digit clears it from {}.", listed(lit, "and"));
  if (!document.all<Reveal>().empty())
    text += fmt::format(" Some correct digits clear {}.", lit.empty() ? "parts of it" : "more");
  return text;
}

std::vector<std::string> sentences_on_signs(const Puzzle& puzzle) {
  std::vector<std::string> sentences;
  const auto some_clue_has = [&](auto test) {
    return std::ranges::any_of(puzzle.clues,
                               [&](const Clue& clue) { return has_a_word(clue, test); });
  };
  if (some_clue_has(has_a_letter)) {
    const bool are_digits = std::ranges::all_of(
        letters_of(puzzle.layout),
        [&](const Unknown* letter) { return letter->values == puzzle.layout.written_digits(); });
    sentences.push_back(fmt::format(
        "Each letter in a clue stands for a {} that is to be found, the same wherever it appears.",
        are_digits ? "digit of the grid" : "number"));
  }
  if (some_clue_has([&](const std::string& word) { return word.size() > 1 && has_a_letter(word); }))
    sentences.emplace_back("Letters that stand together are the digits of one number.");
  if (some_clue_has([](const std::string& word) { return word == std::string(1, hidden_sign); }))
    sentences.emplace_back("A ? by itself stands for any number.");
  if (some_clue_has([](const std::string& word) {
        return word.size() > 1 && word.find(hidden_sign) != npos;
      }))
    sentences.emplace_back(
        "A ? within a number stands for any one digit, but no number starts with 0.");
  const auto is_a_lettered_given = [](const Clue& clue) {
    return clue.rule->plain == &rules::given;
  };
  if (std::ranges::any_of(puzzle.clues, is_a_lettered_given))
    sentences.emplace_back("A letter in a grey circle stands for the digit of its cell.");
  const auto is_given_empty = [&](const Clue& clue) {
    return clue.rule == &rules::given && puzzle.layout.stands_for_empty(clue.value());
  };
  if (std::ranges::any_of(puzzle.clues, is_given_empty))
    sentences.emplace_back("A cell with a cross stays empty.");
  return sentences;
}

std::string_view noun_for(Look::Style style) {
  using enum Look::Style;
  constexpr auto nouns =
      std::to_array<std::pair<Look::Style, std::string_view>>({{disc, "circle"},
                                                               {ring, "ring"},
                                                               {block, "square"},
                                                               {tint, "cell"},
                                                               {shading, "cell"},
                                                               {loop, "loop"},
                                                               {dot, "dot"},
                                                               {thermometer, "thermometer"},
                                                               {line_between_circles, "line"},
                                                               {number_outside, "number"},
                                                               {circle_outside, "circle"},
                                                               {square_outside, "square"},
                                                               {back_arrow, "arrow"},
                                                               {pointer, "arrow"}});
  const auto noun =
      std::ranges::find_if(nouns, [&](const auto& one) { return one.first == style; });
  if (noun != nouns.end()) return noun->second;
  const auto word = std::ranges::find_if(
      shape_words, [&](const ShapeWord& one) { return one.look.style == style; });
  return word != shape_words.end() ? word->word : "mark";
}

std::string with_article(std::string_view word) {
  return fmt::format("{} {}", word.find_first_of("aeiou") == 0 ? "n" : "", word);
}

// A rule's sentence describes its usual look. This makes it true of the clues that have another.
std::string fitted_to_the_looks(std::string sentence, const std::vector<const Portrait*>& clues) {
  std::set<std::string> looks;
  std::set<std::string> new_colours;
  bool is_only_recoloured = true;
  for (const Portrait* portrait : clues) {
    const Look& usual = portrait->clue->rule->look;
    const std::string word = colour_word_of(*portrait);
    const bool is_recoloured = (portrait->restyle.colour || portrait->restyle.fill) &&
                               !usual.colour_word.empty() && word != usual.colour_word;
    is_only_recoloured = is_only_recoloured && is_recoloured && portrait->style == usual.style &&
                         portrait->clue->values == clues.front()->clue->values;
    new_colours.insert(word);
    const bool is_hollow = !portrait->restyle.fill &&
                           portrait->figures.front().role == Role::shape &&
                           portrait->figures.front().fill.empty();
    if (is_recoloured || portrait->style != usual.style)
      looks.insert(
          fmt::format("each {}{} {}", is_hollow ? "hollow " : "", word, noun_for(portrait->style)));
  }
  if (looks.empty() || sentence.empty()) return sentence;
  const std::string old(clues.front()->clue->rule->look.colour_word);
  if (!is_only_recoloured || new_colours.size() > 1 || sentence.find(old + ' ') == npos)
    return fmt::format("{} The same goes for {}.", sentence,
                       listed(std::vector(looks.begin(), looks.end()), "and"));
  const std::string& now = *new_colours.begin();
  for (const std::string article : {"A", " a"})
    sentence = replaced(sentence, article + with_article(old), article + with_article(now));
  return replaced(sentence, ' ' + old + ' ', ' ' + now + ' ');
}

}  // namespace

bool needs_words(const Rule& rule) {
  const Statement& statement = *rule.statement;
  const bool is_covered = statement.role != StatementRole::kind && statement.within != nullptr &&
                          !statement.within->says.empty();
  return statement.says.empty() && !is_covered && !rule.words.meaning.empty();
}

PlayersRules rules_for_players(const Document& document, const Puzzle& puzzle,
                               const Portraits& portraits, HighDigits high) {
  if (!document.rules_text().empty()) return {document.rules_text()};
  const std::set<const Rule*> explained = document.explained();
  std::map<std::string_view, std::vector<const Portrait*>> drawn;
  for (const Portrait& portrait : portraits) {
    if (!portrait.figures.empty()) drawn[portrait.clue->rule->name].push_back(&portrait);
  }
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

  PlayersRules prose{document.ruleset()};
  std::vector<std::string> sentences;
  for (const Rule* rule : in_use) {
    if (explained.contains(rule)) continue;
    const std::string own =
        clues.has(*rule) &&
                std::ranges::none_of(puzzle.clues,
                                     [&](const Clue& clue) { return clue.rule->plain == rule; })
            ? sentence_for(*rule, puzzle)
            : std::string(rule->words.meaning);
    sentences.push_back(rule == &rules::given ? sudoku_sentence(puzzle.layout, high)
                                              : fitted_to_the_looks(own, drawn[rule->name]));
    prose.explains.push_back(rule->name);
  }
  for (const Rule* rule : clues.language_rules()) {
    const Statement& statement = *rule->statement;
    // In the library, the sentence of a requirement is for a setter whose draft breaks it.
    const bool is_for_setters = statement.line == 0 && statement.role == StatementRole::requirement;
    if (is_for_setters || explained.contains(&statement.rule)) continue;
    const std::string says = fitted_to_the_looks(statement.says, drawn[rule->name]);
    // A kind with clues both in the grid and outside it is met twice.
    if (sentences.empty() || sentences.back() != says) sentences.push_back(says);
    if (needs_words(*rule))
      sentences.push_back(fmt::format("As a formula, {}: {}",
                                      rule->is(StatementRole::kind) ? "kind" : rule->name,
                                      rule->words.meaning));
  }
  std::ranges::move(sentences_on_signs(puzzle), std::back_inserter(sentences));
  for (std::string& note : notes_on(portraits, explained)) sentences.push_back(std::move(note));
  if (document.fog() && !explained.contains(&rules::given))
    sentences.push_back(fog_sentence(document));
  std::erase(sentences, "");
  prose.ours = joined(sentences, "\n");
  return prose;
}

}  // namespace nobodyhome
