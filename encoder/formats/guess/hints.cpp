#include "encoder/formats/guess/hints.hpp"

#include <algorithm>
#include <map>

#include <cmath>
#include "encoder/base/colours.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::guess {
namespace {

using Words = std::vector<std::string>;

// Words that any rule may have, and those for shapes, which the drawings show better.
constexpr std::string_view plain_words =
    "a all along also an and another any are around as at be both but by can cell clue contain "
    "digit do does each else every for from go grid has have hold how however if in indicate into "
    "is it its joined lie line may mark marked must no not number of on one or other over own "
    "pair show shown so some stand such than that the their them then there these they this "
    "those to two value way what where whether which while with within without written "
    "arrow bulb cage circle dot hollow ring small solid square thick thin dark";

// In each group, the first word stands for the others.
constexpr auto synonyms = std::to_array<std::string_view>({
    "sum add total totalling summing",
    "differ difference apart",
    "neighbour neighbor adjacent neighbouring neighboring orthogonally next",
    "rise increase ascend ascending increasing grow",
    "fall decrease decreasing",
    "large greater larger bigger higher greatest largest highest",
    "smaller less lower lesser smallest lowest",
    "same equal identical equally",
    "region box boxe",
    "border boundary boundarie",
    "cut divide split broken break",
    "run segment section set sequence string group",
    "times double twice ratio multiplied",
    "multiply product",
    "middle centre center central medium",
    "least minimum",
    "far distance equidistant",
    "direction forward backward end",
    "turn alternate alternating",
    "count many",
    "remainder mod modulo modular",
    "listed appear",
});

bool is_a_denial(std::string_view word) {
  return is_one_of(word, {"not", "no", "non", "never", "cannot", "cant", "without", "dont"});
}

// Without apostrophes, and with signs of any other sort as spaces.
Words words_in(std::string_view sentence) {
  std::string text = replaced(replaced(lower_case(sentence), "'", ""), "’", "");
  std::ranges::replace_if(
      text, [](char c) { return !is_ascii_letter(c) && !is_ascii_digit(c); }, ' ');
  return words_of(text);
}

std::string singular(std::string word) {
  if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && word != "times")
    word.pop_back();
  return word;
}

// Setters and common names draw the lines between colours in different places.
std::optional<std::string> family_of_colour(std::string_view word) {
  static const std::map<std::string_view, std::string_view> families{
      {"peach", "orange"}, {"lavender", "purple"}, {"turquoise", "blue"}, {"pink", "purple"},
      {"teal", "blue"},    {"brown", "orange"},    {"yellow", "orange"}};
  if (families.contains(word)) return std::string(families.at(word));
  const auto named = std::ranges::find(colours, word, &Colour::first);
  if (named == colours.end()) return std::nullopt;
  const std::string_view common = common_name_of(named->second);
  return std::string(families.contains(common) ? families.at(common) : common);
}

// The words that say what a rule means, each as the first of its synonyms.
std::set<std::string> ideas_in(const Words& words) {
  static const auto meanings = [] {
    std::map<std::string, std::string> all;
    for (const std::string& word : words_of(plain_words)) all[singular(word)] = "";
    for (const std::string_view group : synonyms) {
      for (const std::string& word : words_of(group)) all[singular(word)] = words_of(group).front();
    }
    return all;
  }();
  constexpr std::ptrdiff_t reach_of_a_denial = 4;
  std::set<std::string> ideas;
  for (auto word = words.begin(); word != words.end(); ++word) {
    std::string idea = singular(*word);
    if (meanings.contains(idea)) idea = meanings.at(idea);
    const bool is_denied =
        std::any_of(word - std::min(word - words.begin(), reach_of_a_denial), word, is_a_denial);
    if (idea.starts_with("repe")) idea = "repeat";
    if (is_denied && is_one_of(idea, {"repeat", "same"})) idea = "different";
    if (is_one_of(idea, {"distinct", "unique"})) idea = "different";
    if (is_denied && idea == "fall") ideas.insert({idea = "rise", "same"});
    if (idea == "consecutive") ideas.insert({"differ", "1"});
    if (is_one_of(*word, {"double", "twice"})) ideas.insert("2");
    if (!idea.empty() && !family_of_colour(idea)) ideas.insert(idea);
  }
  return ideas;
}

// An idea that many rules share says little.
double weight_of(const std::string& idea) {
  static const auto uses = [] {
    std::map<std::string, int> all;
    for (const Rule* rule : catalog()) {
      for (const std::string& one : ideas_in(words_in(rule->words.meaning))) ++all[one];
    }
    return all;
  }();
  return 1 / std::log2(3 + (uses.contains(idea) ? uses.at(idea) : 0));
}

// Whether some words in a row spell the name, as "anti knight" or "antiknights" spell anti-knight.
bool is_named_in(const Words& words, std::string_view name) {
  const std::string wanted = singular(joined(words_in(name), ""));
  for (auto first = words.begin(); wanted.size() > 2 && first != words.end(); ++first) {
    std::string spelt;
    for (auto word = first; word != words.end() && spelt.size() < wanted.size(); ++word)
      spelt += *word;
    if (singular(spelt) == wanted) return true;
  }
  return false;
}

bool has_any(const Words& words, std::initializer_list<std::string_view> some) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, some); });
}

// Nearly every puzzle has it, and its words would point at many other rules.
bool is_the_rule_of_sudoku(const Words& words) {
  return has_any(words, {"row", "rows"}) && has_any(words, {"column", "columns"}) &&
         has_any(words, {"once", "fill", "place"}) && has_any(words, {"1", "0"}) &&
         words.size() < 30;
}

bool says_that_all_are_given(const Words& words) {
  const auto has = [&](std::initializer_list<std::string_view> some) {
    return has_any(words, some);
  };
  const bool is_about_it = has({"negative"}) || (has({"all", "every"}) &&
                                                 has({"given", "shown", "marked", "indicated"}));
  return is_about_it && !has({"not", "no", "necessarily", "doesnt"});
}

}  // namespace

Hints::Hints(std::string_view prose) {
  constexpr std::size_t most_read = 10'000;
  constexpr std::size_t most_numbers = 8;
  for (const std::string_view sentence : split_at(prose.substr(0, most_read), ".\n")) {
    Passage passage{.words = words_in(sentence)};
    if (passage.words.empty() || is_the_rule_of_sudoku(passage.words)) continue;
    passage.ideas = ideas_in(passage.words);
    has_a_negative_rule_ = has_a_negative_rule_ || says_that_all_are_given(passage.words);
    for (const std::string& word : passage.words) {
      if (const auto family = family_of_colour(word)) passage.colours.insert(*family);
      const int number = parse_number(word).value_or(0);
      if (Range{1, 99}.contains(number) && numbers_.size() < most_numbers &&
          std::ranges::count(numbers_, number) == 0)
        numbers_.push_back(number);
    }
    if (!passages_.empty()) {
      Passage both{passage.ideas, passage.colours, {}, false};
      both.ideas.insert(passages_.back().ideas.begin(), passages_.back().ideas.end());
      both.colours.insert(passages_.back().colours.begin(), passages_.back().colours.end());
      passages_.push_back(std::move(both));
    }
    passages_.push_back(std::move(passage));
  }
}

double Hints::fit(const std::vector<std::string_view>& names, std::string_view sentence,
                  std::string_view colour) const {
  constexpr double for_two_sentences = 0.8;
  constexpr double for_another_colour = 0.6;
  // A name alone says less than a whole sentence: "killer" is also in "little killer".
  constexpr double for_a_name = 0.8;
  const std::set<std::string> wanted = ideas_in(words_in(sentence));
  const std::optional<std::string> family = family_of_colour(colour);
  double best = 0;
  for (const Passage& passage : passages_) {
    double found = 0;
    double whole = 0;
    bool has_more_than_numbers = false;
    for (const std::string& idea : wanted) {
      whole += weight_of(idea);
      if (!passage.ideas.contains(idea)) continue;
      found += weight_of(idea);
      has_more_than_numbers = has_more_than_numbers || !parse_number(idea);
    }
    double fit = has_more_than_numbers ? found / whole : 0;
    if (!passage.is_one_sentence) fit *= for_two_sentences;
    if (std::ranges::any_of(
            names, [&](std::string_view name) { return is_named_in(passage.words, name); }))
      fit = for_a_name + (1 - for_a_name) * fit;
    if (family && !passage.colours.empty() && !passage.colours.contains(*family))
      fit *= for_another_colour;
    best = std::max(best, fit);
  }
  return best;
}

}  // namespace nobodyhome::guess
