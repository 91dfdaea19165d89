#include "encoder/rules/letters.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {
namespace {

constexpr Range numerals{0, 9};

void require_a_good_letter(const Layout& layout, const std::string& word,
                           const std::string& letter) {
  const Cause cause = with_fact(Code::bad_value, "word", word);
  const Unknown* declared = layout.find(letter);
  if (declared == nullptr && layout.digits().most > numerals.most)
    refuse(cause,
           "{0} is not a whole number; write a digit above 9 as a number, or make {1} an unknown "
           "with a line such as \"unknown: {1} in 1..9\"",
           in_quotes(word), letter);
  if (declared == nullptr) return;
  if (declared->site != Unknown::Site::once)
    refuse(cause, "{} cannot be a letter in a clue, since it names something else", letter);
  if (word.size() > 1 && overlap(declared->values, numerals) != declared->values)
    refuse(cause, "{} is one digit of {}, so its values must lie from 0 to 9", letter, word);
}

void collect_letters(const Clue& clue, std::set<char>& letters) {
  if (has_words(clue))
    std::ranges::copy_if(clue.code.text, std::inserter(letters, letters.end()), is_a_letter);
  for (const Clue& child : clue.children) collect_letters(child, letters);
}

}  // namespace

bool has_a_word(const Clue& clue, const std::function<bool(const std::string&)>& test) {
  return (has_words(clue) && std::ranges::any_of(words_of(clue.code.text), test)) ||
         std::ranges::any_of(clue.children,
                             [&](const Clue& child) { return has_a_word(child, test); });
}

bool is_lettered(std::string_view word) {
  const auto is_open = [](char sign) { return is_a_letter(sign) || sign == hidden_sign; };
  return std::ranges::any_of(word, is_open) && std::ranges::all_of(word, [&](char sign) {
           return is_open(sign) || is_ascii_digit(sign);
         });
}

void require_good_words(const Layout& layout, const Clue& clue) {
  constexpr std::size_t longest = 6;
  for (const std::string& word : words_of(clue.code.text)) {
    if (!is_lettered(word)) continue;
    if (word.size() > longest || word.starts_with('0'))
      refuse(with_fact(Code::bad_value, "word", word),
             "{} is not a number of up to {} digits, with no 0 in front", in_quotes(word), longest);
    for (const char sign : word) {
      if (is_a_letter(sign)) require_a_good_letter(layout, word, std::string(1, sign));
    }
  }
}

void declare_letters(Puzzle& puzzle) {
  // They follow all that statements declare.
  constexpr int first_rank = 1'000'000;
  std::set<char> letters;
  for (const Clue& clue : puzzle.clues) collect_letters(clue, letters);
  for (const char letter : letters) {
    const std::string name(1, letter);
    if (puzzle.layout.find(name) == nullptr)
      puzzle.layout.add_unknown(
          {.name = name, .values = puzzle.layout.written_digits(), .rank = first_rank + letter});
  }
}

std::vector<const Unknown*> letters_of(const Layout& layout) {
  std::vector<const Unknown*> letters;
  for (const Unknown& unknown : layout.unknowns()) {
    if (unknown.site == Unknown::Site::once && unknown.name.size() == 1 &&
        is_a_letter(unknown.name.front()))
      letters.push_back(&unknown);
  }
  std::ranges::sort(letters, {}, &Unknown::name);
  return letters;
}

}  // namespace nobodyhome
