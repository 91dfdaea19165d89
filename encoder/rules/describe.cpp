#include "encoder/rules/describe.hpp"

#include <fmt/format.h>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/direction.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome {

std::string values_in_words(const Clue& clue) {
  const Values kind = clue.rule->values;
  std::string text = clue.code.text;
  for (std::size_t i = 0; i < clue.values.size(); ++i) {
    const int value = clue.values[i];
    if (i > 0) text += kind == Values::digit_pairs && i % 2 == 0 ? ", " : " ";
    if (kind == Values::x_or_v) {
      text += value == 10 ? 'X' : 'V';
    } else if (clue.rule->statement != nullptr && clue.rule->statement->takes_a_direction_at(i)) {
      text += direction_numbered(value).word;
    } else {
      text += kind == Values::digit_groups && value == next_group ? "/" : std::to_string(value);
    }
  }
  return text;
}

std::vector<std::string> shown_values(const Clue& clue) {
  std::vector<std::string> words = words_of(values_in_words(clue));
  if (clue.rule->values != Values::own) return words;
  std::erase_if(words, [](const std::string& word) { return direction_called(word).has_value(); });
  for (std::string& word : words) std::ranges::replace(word, hidden_sign, '?');
  return words;
}

std::string title_of(const Rule& rule) {
  const Statement& statement = *rule.statement;
  if (statement.line > 0) return fmt::format("{} on line {}", rule.name, statement.line);
  return fmt::format("{} of {}", rule.name,
                     statement.within != nullptr ? statement.within->name : "the library");
}

std::string clue_body(const Clue& clue, std::string_view values) {
  std::string text;
  const Shape shape = clue.rule->shape;
  if (shape == Shape::composite) {
    for (const Clue& child : clue.children)
      text += fmt::format(" ({}:{})", child.rule->name, clue_body(child));
    return text;
  }
  const bool omits_cells = shape == Shape::outside && !clue.names_its_line;
  if (!clue.origin.empty()) text += " " + names_of(clue.origin) + (omits_cells ? "" : " ->");
  const std::vector<Cells> parts = omits_cells ? std::vector<Cells>() : clue.parts();
  for (const Cells& part : parts)
    text += (&part == parts.data() ? "" : " |") + (part.empty() ? "" : " " + names_of(part));
  if (!values.empty()) (text += shape == Shape::nowhere ? " " : " = ") += values;
  return text;
}

std::string describe(const Clue& clue) {
  if (clue.rule->statement != nullptr && !clue.rule->is(StatementRole::kind))
    return title_of(*clue.rule) + ": " + printable(clue.rule->words.meaning);
  return std::string(clue.rule->name) + clue_body(clue);
}

}  // namespace nobodyhome
