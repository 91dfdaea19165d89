// Pair tables, automata and regular expressions.

#include "encoder/base/base64.hpp"
#include "encoder/formats/iss/types.hpp"
#include "encoder/formats/link.hpp"
#include "encoder/rules/clues.hpp"

namespace nobodyhome::iss {
namespace {

// An empty argument ends a line, and so does a name.
std::vector<Arguments> lines_in(Arguments rest) {
  std::vector<Arguments> lines;
  while (!rest.empty()) {
    const auto end = std::ranges::find_if(
        rest, [](const std::string& word) { return word.empty() || word.starts_with('_'); });
    if (end != rest.begin()) lines.emplace_back(rest.begin(), end);
    rest = {end == rest.end() ? end : end + 1, rest.end()};
  }
  return lines;
}

Clues pair_tables(Context& context, const Item& item, const Rule* rule) {
  const Range digits = context.layout().digits();
  const int count = digits.count();
  std::string key(without_padding(item.argument(0)));
  if (std::ssize(key) > (count * count + 5) / 6)
    refuse(Code::bad_iss, "the key is too long for {} values", count);
  if (item.type.starts_with("Binary")) {
    for (char& c : key) c = c == '-' || c == '_' ? static_cast<char>('-' + '_' - c) : c;
  }
  std::vector<bool> bits = bits_in(key, BitOrder::lowest_first);
  bits.resize(static_cast<std::size_t>(count) * count);
  std::vector<int> pairs;
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < count; ++b) {
      if (rule == &rules::all_pairs_table && bits[a * count + b] != bits[b * count + a])
        refuse(Code::bad_iss, "the key must be symmetric");
      if (bits[a * count + b]) pairs.insert(pairs.end(), {digits.least + a, digits.least + b});
    }
  }
  Clues clues;
  for (const Arguments line : lines_in(item.from(1))) {
    if (clues.size() > max_clues)
      refuse(Code::too_large, "the puzzle has more than {} clues", max_clues);
    clues.push_back({rule, context.cells(line), pairs});
  }
  return clues;
}

Clues machines(Context& context, const Item& item, const Rule* rule) {
  const std::string text(without_padding(item.argument(0)));
  const auto [known, is_new] = context.machines.try_emplace({rule, text});
  if (is_new) {
    Clue first{.rule = rule, .code = {text}};
    if (rule == &rules::regex)
      first.code.text =
          joined(words_of(text.find('%') != npos ? percent_decoded(text) : bytes_in(text)), "");
    rule->form.prepare(context.layout(), first);
    known->second = first.code;
  }
  Clues clues;
  for (const Arguments line : lines_in(item.from(1))) {
    clues.push_back({.rule = rule, .code = known->second});
    clues.back().set_parts(context.parts(line));
  }
  return clues;
}

constexpr std::array table_types{
    Type{"Pair", pair_tables, &rules::pair_table},
    Type{"PairX", pair_tables, &rules::all_pairs_table},
    Type{"Binary", pair_tables, &rules::pair_table, Type::Place::top},
    Type{"BinaryX", pair_tables, &rules::all_pairs_table, Type::Place::top},
    Type{"NFA", machines, &rules::automaton},
    Type{"Regex", machines, &rules::regex},
};

}  // namespace

std::span<const Type> types_with_tables() { return table_types; }

}  // namespace nobodyhome::iss
