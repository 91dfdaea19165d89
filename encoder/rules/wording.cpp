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

std::string a_digit(int digit) {
  return fmt::format("{} {}", digit == 8 || digit == 11 || digit == 18 ? "an" : "a", digit);
}

std::vector<std::set<Digit>> sets_summing_to(int total, int size, const std::set<Digit>& digits) {
  if (size == 0) return std::vector<std::set<Digit>>(total == 0 ? 1 : 0);
  std::vector<std::set<Digit>> sets;
  for (auto least = digits.begin(); least != digits.end() && *least * size <= total; ++least) {
    for (std::set<Digit>& rest :
         sets_summing_to(total - *least, size - 1, {std::next(least), digits.end()}))
      sets.emplace_back(std::move(rest)).insert(*least);
  }
  return sets;
}

std::set<Digit> digits_but(const Layout& layout, const std::set<Digit>& others) {
  std::set<Digit> digits;
  for (Digit digit = layout.digits().least; digit <= layout.digits().most; ++digit) {
    if (!others.contains(digit)) digits.insert(digit);
  }
  return digits;
}

}  // namespace nobodyhome
