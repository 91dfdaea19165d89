#include "encoder/rules/wording.hpp"

#include <fmt/format.h>

namespace nobodyhome {

std::set<int> values_in(const Puzzle& puzzle, const Rule& rule) {
  std::set<int> values;
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule == &rule) values.insert(clue.values.begin(), clue.values.end());
  }
  return values;
}

std::string listed(const std::vector<std::string>& words, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : fmt::format(" {} ", conjunction);
    text += words[i];
  }
  return text;
}

std::string listed(const std::set<int>& numbers, std::string_view conjunction) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const int number : numbers) words.push_back(std::to_string(number));
  return listed(words, conjunction);
}

}  // namespace nobodyhome
