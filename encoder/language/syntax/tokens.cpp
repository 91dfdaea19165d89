#include "encoder/language/syntax/tokens.hpp"

#include <array>

#include "encoder/base/strings.hpp"
#include "encoder/puzzle/cell.hpp"

namespace nobodyhome::language {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto typeset_signs = std::to_array<Spelling>(
    {{"−", "-"}, {"–", "-"}, {"×", "*"}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"→", "->"}});

constexpr auto long_signs =
    std::to_array<std::string_view>({"...", "..", "**", "//", "==", "!=", "<=", ">=", "->", "&&",
                                     "||", "<>", "=>", "=<", "<<", ">>", ":="});

// Each has the spellings, with spaces between, and the advice.
constexpr auto advice = std::to_array<Spelling>({
    {"=", "to compare two things, write =="},
    {"/ ÷",
     "division is written //, and rounds down; to be exact, multiply the other side instead"},
    {"& &&", "write and"},
    {"| ||", "write or"},
    {"! ~", "write not"},
    {"^", "write ** for a power, or != for one or the other but not both"},
    {"xor", "write != between two truths, each in brackets"},
    {"<>", "write !="},
    {"=<", "write <="},
    {"=> -> implies", "write >= to compare; for \"if A then B\", write not A or B"},
    {"then elif", "a choice is written X if COND else Y, and \"if A then B\" as not A or B"},
    {"<< >>", "multiply or divide by a power of 2 instead"},
    {": ... … range", "a range is written A..B, with both ends, and part of a list as xs[2..4]"},
    {":= lambda def return",
     "give it a name on a line of its own, as in define: double(x) = 2 * x"},
    {"{ } set", "a list is written [1, 2, 3]; distinct(xs) says that no two items are equal"},
    {"\" ' “ ” ‘ ’", "an expression holds no text; words for players go on a says: line"},
    {".", "there are only whole numbers and functions, as in count(x == 1 for x in xs)"},
    {";", "separate items with commas, and give each statement a line of its own"},
    {"\\", "an expression goes on over further lines while a bracket is open"},
    {"is", "write == or !="},
    {"None", "there is no such value; choose a number that stands for none"},
    {"true", "write True"},
    {"false", "write False"},
    {"mod", "the remainder is written %"},
    {"pow", "a power is written **"},
    {"divmod", "write // and %"},
    {"map filter", "write [EXPR for x in xs if COND]"},
    {"list tuple int bool", "leave it out: a truth counts as 1 or 0, and all lists are alike"},
    {"sorted", "there is no sorting; use min, max, distinct or count"},
});

bool is_word_letter(char c) { return is_ascii_letter(c) || is_ascii_digit(c) || c == '_'; }

std::size_t length_of_first_letter(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80)
    ++length;
  return length;
}

// Returns its length as typed.
std::size_t read_token(std::string_view rest, Token& token) {
  if (is_word_letter(rest.front())) {
    token.sort = is_ascii_digit(rest.front()) ? Token::Sort::number : Token::Sort::word;
    token.text.assign(rest.begin(), std::ranges::find_if_not(rest, is_word_letter));
    return token.text.size();
  }
  token.sort = Token::Sort::sign;
  const auto sign =
      std::ranges::find_if(long_signs, [&](std::string_view one) { return rest.starts_with(one); });
  const std::string_view typed =
      sign != long_signs.end() ? *sign : rest.substr(0, length_of_first_letter(rest));
  const auto typeset = std::ranges::find(typeset_signs, typed, &Spelling::first);
  token.text = typeset != typeset_signs.end() ? typeset->second : typed;
  return typed.size();
}

}  // namespace

bool is_keyword(std::string_view word) {
  return is_one_of(word, {"and", "or", "not", "in", "if", "else", "for", "True", "False"});
}

std::string_view advice_on(std::string_view text) {
  const auto found = std::ranges::find_if(advice, [&](const Spelling& entry) {
    return std::ranges::count(split_at(entry.first, " "), text) > 0;
  });
  return found == advice.end() ? "" : found->second;
}

Tokens::Tokens(Place start) {
  const std::string_view text = start.source->text;
  Place end = start;
  for (std::size_t at = start.offset; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (rest.front() == '#') {
      at += std::min(rest.find('\n'), rest.size());
    } else if (const std::size_t length = length_of_first_letter(rest);
               trimmed(rest.substr(0, length)).empty()) {
      at += length;
    } else {
      Token& token = tokens_.emplace_back(Token{.place = {start.source, at}});
      end.offset = at += read_token(rest, token);
    }
  }
  tokens_.push_back({.place = end});
}

const Token& Tokens::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool Tokens::take_if(std::string_view text) {
  const bool is_there = is_at(text);
  next_ += is_there ? 1 : 0;
  return is_there;
}

void Tokens::expect(std::string_view text, std::string_view where) {
  if (!take_if(text)) expected(fmt::format("\"{}\" {}", text, where));
}

const Token& Tokens::take_name(std::string_view wanted) {
  if (peek().sort != Token::Sort::word || is_keyword(peek().text)) expected(wanted);
  if (parse_cell(peek().text))
    complain(peek().place, fmt::format("{} is a cell, so it cannot be a name", peek().text));
  return take();
}

void Tokens::expected(std::string_view wanted) const {
  const Token& found = peek();
  if (found.sort == Token::Sort::end)
    complain(found.place, fmt::format("expected {}, but the line ends", wanted));
  std::string_view hint = advice_on(found.text);
  if (hint.empty() && is_keyword(lower_case(found.text)) && found.text != lower_case(found.text))
    hint = "write it in small letters";
  if (hint.empty() && static_cast<unsigned char>(found.text.front()) >= 0x80)
    hint = "a name has only the letters a to z, digits and _";
  complain(found.place, fmt::format("expected {}, but found {}{}{}", wanted, in_quotes(found.text),
                                    hint.empty() ? "" : "; ", hint));
}

}  // namespace nobodyhome::language
