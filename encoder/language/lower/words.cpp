// Letters and hidden values in clues, in the unrolling.

#include "encoder/language/lower/unroller.hpp"
#include "encoder/rules/letters.hpp"

namespace nobodyhome::language {

Node Unroller::letter(std::string_view name) {
  const Unknown& unknown = *layout_.find(name);
  read_.insert(unknown.name);
  return algebra_.unknown(unknown.first, unknown.values);
}

Symbol Unroller::symbol_for(const Word& word) {
  if (const std::optional<int> number = word.number()) return Symbol(fixed(*number));
  if (word.text.find(hidden_sign) != std::string::npos) return Symbol(Hidden{word.text});
  Node number = no;
  Node has_no_zero_in_front = yes;
  for (const char& sign : word.text) {
    const Node digit = is_a_letter(sign) ? letter({&sign, 1}) : fixed(sign - '0');
    if (&sign == word.text.data() && word.text.size() > 1)
      has_no_zero_in_front = graph_.within(digit, {.least = 1});
    number = graph_.sum({{10, number}, {1, digit}});
  }
  return Symbol(number, has_no_zero_in_front);
}

// Whether a number is written as the word is, whatever stands for its hidden digits.
Node Unroller::fits(Node number, std::string_view word) {
  if (word.size() == 1) return yes;
  number = graph_.named(number);
  Nodes parts;
  long long power = 1;
  for (auto sign = word.rbegin(); sign != word.rend(); ++sign, power *= 10) {
    if (*sign == hidden_sign) continue;
    const Node shown = is_a_letter(*sign) ? letter({&*sign, 1}) : fixed(*sign - '0');
    const Node above = graph_.divided(Graph::Op::quotient, number, fixed(power));
    parts.push_back(graph_.equal(graph_.divided(Graph::Op::remainder, above, fixed(10)), shown));
  }
  parts.push_back(graph_.within(number, {power / 10, power - 1}));
  return graph_.all(parts);
}

Node Unroller::compares_hidden(Comparison comparison, const Symbol& left, const Symbol& right) {
  const bool is_left = left.hidden() != nullptr;
  Hidden& hidden = *(is_left ? left : right).hidden();
  const Symbol& other = is_left ? right : left;
  const bool is_sought = is_left && comparison == Comparison::in;
  // As a number it is refused, with the reason.
  if (std::exchange(hidden.was_compared, true) || (comparison != Comparison::equal && !is_sought))
    algebra_.number(is_left ? left : right);
  Nodes ways;
  for (const Item& item :
       is_sought ? Algebra::list_in(other, "\"in\"").items : std::vector<Item>{{other}})
    ways.push_back(graph_.all({item.guard, fits(algebra_.number(item.symbol).node, hidden.word)}));
  return graph_.all({algebra_.is_whole(other), graph_.any(std::move(ways))});
}

Node Unroller::lettered_clue_holds(const Clue& clue) {
  const Rule& rule = *clue.rule->plain;
  const Frame arguments = frame_for(clue);
  Graph::Addends values;
  long long worth = 1;
  for (const Cell cell : clue.cells) {
    values.emplace_back(1, value_of(cell));
    worth += graph_.span_of(values.back().second).reach();
  }
  // Any other kind is stated once for each value that it may have. These need only one sum.
  constexpr std::array sums{&rules::cage, &rules::total, &rules::little_killer, &rules::pair_sum};
  if (std::ranges::count(sums, &rule) == 0)
    return clue_holds({&rule}, arguments, static_cast<int>(worth));
  const Node has_its_sum =
      compares(Comparison::equal, Symbol(graph_.sum(values)), arguments.back());
  return graph_.all({has_its_sum, &rule == &rules::cage ? holds({&rule, clue.cells}) : yes});
}

}  // namespace nobodyhome::language
