#include <array>

#include "encoder/base/strings.hpp"
#include "encoder/language/limits.hpp"
#include "encoder/language/syntax/parser.hpp"

namespace nobodyhome::language {
namespace {

using Op = Expr::Op;

constexpr auto comparison_signs =
    std::to_array<std::string_view>({"==", "!=", "<", "<=", ">", ">=", "in"});

void adopt(Expr& whole, Expr part) {
  // Each loop stands within the one before.
  whole.height = std::max(whole.height + (whole.op == Op::comprehension ? 1 : 0), part.height + 1);
  if (whole.height > max_depth)
    complain(part.place,
             fmt::format("the expression is more than {} deep; for a long sum, write sum([...])",
                         max_depth));
  whole.parts.push_back(std::move(part));
}

template <class... Parts>
Expr made(Op op, Place place, Parts... parts) {
  Expr whole{op, place};
  (adopt(whole, std::move(parts)), ...);
  return whole;
}

// Recursive descent, from what binds least tightly to what binds most.
class Parser {
 public:
  explicit Parser(Tokens& tokens) : tokens_(tokens) {}

  Expr choice() {
    const Deeper deeper(*this);
    Expr chosen = disjunction();
    if (!tokens_.is_at("if")) return chosen;
    const Place place = tokens_.take().place;
    Expr condition = disjunction();
    tokens_.expect("else", "and what holds otherwise");
    return made(Op::choice, place, std::move(chosen), std::move(condition), choice());
  }

  Expr perhaps_comprehension() {
    Expr item = choice();
    if (!tokens_.is_at("for")) return item;
    const Place start = item.place;
    Expr whole = made(Op::comprehension, start, std::move(item));
    while (tokens_.is_at("for") || tokens_.is_at("if")) {
      const Token& word = tokens_.take();
      if (word.text == "if") {
        adopt(whole, made(Op::filter, word.place, disjunction()));
        continue;
      }
      Expr names = pattern();
      tokens_.expect("in", "and a list");
      adopt(whole, made(Op::loop, word.place, std::move(names), disjunction()));
    }
    return whole;
  }

 private:
  class Deeper {
   public:
    explicit Deeper(Parser& parser) : depth_(parser.depth_) {
      constexpr int most_brackets = 60;
      if (++depth_ > most_brackets)
        complain(parser.tokens_.peek().place,
                 fmt::format("brackets and signs stand more than {} deep", most_brackets));
    }
    ~Deeper() { --depth_; }
    Deeper(const Deeper&) = delete;
    Deeper& operator=(const Deeper&) = delete;

   private:
    int& depth_;
  };

  Expr pattern() {
    const Deeper deeper(*this);
    Expr names{Op::list, tokens_.peek().place};
    do {
      if (tokens_.is_at("(") || tokens_.is_at("[")) {
        const std::string_view closer = tokens_.take().text == "(" ? ")" : "]";
        adopt(names, pattern());
        tokens_.expect(closer, "after the names");
      } else {
        const Token& name = tokens_.take_name("a name for each item");
        adopt(names, {.op = Op::name, .place = name.place, .name = name.text});
      }
    } while (tokens_.take_if(","));
    if (names.parts.size() == 1) return std::move(names.parts.front());
    return names;
  }

  Expr joined_by(std::string_view word, Op op, Expr (Parser::*operand)()) {
    Expr first = (this->*operand)();
    if (!tokens_.is_at(word)) return first;
    Expr whole = made(op, tokens_.peek().place, std::move(first));
    while (tokens_.take_if(word)) adopt(whole, (this->*operand)());
    return whole;
  }
  Expr disjunction() { return joined_by("or", Op::either, &Parser::conjunction); }
  Expr conjunction() { return joined_by("and", Op::both, &Parser::negation); }

  Expr negation() {
    if (!tokens_.is_at("not")) return comparison();
    const Deeper deeper(*this);
    const Place place = tokens_.take().place;
    return made(Op::is_not, place, negation());
  }

  std::optional<Comparison> take_comparison() {
    if (tokens_.take_if("not")) {
      tokens_.expect("in", "after this \"not\"");
      return Comparison::not_in;
    }
    const auto sign = std::ranges::find(comparison_signs, tokens_.peek().text);
    if (sign == comparison_signs.end()) return std::nullopt;
    tokens_.take();
    return static_cast<Comparison>(sign - comparison_signs.begin());
  }

  Expr comparison() {
    Expr first = range();
    Expr chain{Op::compare, tokens_.peek().place};
    std::optional<Comparison> next = take_comparison();
    if (!next) return first;
    for (adopt(chain, std::move(first)); next; next = take_comparison()) {
      chain.comparisons.push_back(*next);
      adopt(chain, range());
    }
    return chain;
  }

  Expr range() {
    Expr first = sum();
    if (!tokens_.is_at("..")) return first;
    const Place place = tokens_.take().place;
    return made(Op::range, place, std::move(first), sum());
  }

  Expr sum() {
    Expr left = product();
    while (tokens_.is_at("+") || tokens_.is_at("-")) {
      const Token& sign = tokens_.take();
      left =
          made(sign.text == "+" ? Op::add : Op::subtract, sign.place, std::move(left), product());
    }
    return left;
  }

  Expr product() {
    Expr left = signed_power();
    while (tokens_.is_at("*") || tokens_.is_at("//") || tokens_.is_at("%")) {
      const Token& sign = tokens_.take();
      const Op otherwise = sign.text == "%" ? Op::remainder : Op::divide;
      left = made(sign.text == "*" ? Op::multiply : otherwise, sign.place, std::move(left),
                  signed_power());
    }
    return left;
  }

  Expr signed_power() {
    if (tokens_.is_at("-") || tokens_.is_at("+")) {
      const Deeper deeper(*this);
      const Token& sign = tokens_.take();
      Expr operand = signed_power();
      if (sign.text == "+")
        return made(Op::subtract, sign.place, std::move(operand), Expr{Op::number, sign.place});
      if (operand.op == Op::number) return {.place = sign.place, .number = -operand.number};
      return made(Op::negate, sign.place, std::move(operand));
    }
    Expr base = indexed();
    if (!tokens_.is_at("**")) return base;
    const Deeper deeper(*this);
    const Place place = tokens_.take().place;
    return made(Op::power, place, std::move(base), signed_power());
  }

  Expr indexed() {
    Expr list = atom();
    while (tokens_.is_at("[")) {
      const Place place = tokens_.take().place;
      if (tokens_.is_at("]")) tokens_.expected("an index");
      list = made(Op::index, place, std::move(list), bracketed(place, "]", true));
    }
    return list;
  }

  // With `may_group`, one item and no comma is just that item.
  Expr bracketed(Place place, std::string_view closer, bool may_group) {
    Expr list{Op::list, place};
    bool is_bare = false;
    while (!tokens_.take_if(closer)) {
      const std::size_t first = tokens_.peek().place.offset;
      Expr item = perhaps_comprehension();
      const bool has_own_brackets =
          bracketed_start_ == first && bracketed_end_ == tokens_.peek().place.offset;
      is_bare = item.op == Op::comprehension && !has_own_brackets;
      const bool has_comma = tokens_.take_if(",");
      if (is_bare && (has_comma || !list.parts.empty()))
        complain(item.place,
                 "beside other items, \"... for ... in ...\" needs brackets of its own");
      if (!has_comma && !tokens_.is_at(closer))
        tokens_.expected(fmt::format("\",\" or \"{}\"", closer));
      may_group = may_group && !has_comma;
      adopt(list, std::move(item));
    }
    bracketed_start_ = place.offset;
    bracketed_end_ = tokens_.peek().place.offset;
    if (list.parts.size() == 1 && (may_group || is_bare)) return std::move(list.parts.front());
    return list;
  }

  Expr number() {
    const Token& token = tokens_.take();
    const auto value = parse_number<long long>(token.text);
    if (token.text.find_first_not_of("0123456789") != npos)
      complain(token.place,
               fmt::format("{} is not a number; to multiply, write *", in_quotes(token.text)));
    if (!value || *value > max_number)
      complain(token.place, fmt::format("a number may be at most {}", max_number));
    return {.place = token.place, .number = *value};
  }

  Expr atom() {
    const Token& token = tokens_.peek();
    if (token.sort == Token::Sort::number) return number();
    if (tokens_.take_if("(")) return bracketed(token.place, ")", true);
    if (tokens_.take_if("[")) return bracketed(token.place, "]", false);
    if (tokens_.take_if("True") || tokens_.take_if("False"))
      return {.place = token.place, .number = token.text == "True" ? 1 : 0};
    if (token.text == "if" || token.text == "for")
      complain(token.place, token.text == "if"
                                ? advice_on("then")
                                : "say what holds first, as in all(c > 1 for c in cells)");
    if (token.sort != Token::Sort::word || is_keyword(token.text) || token.text == "lambda")
      tokens_.expected("a number, a cell, a name or a bracket");
    tokens_.take();
    if (!tokens_.is_at("(")) return {.op = Op::name, .place = token.place, .name = token.text};

    Expr call = bracketed(tokens_.take().place, ")", false);
    if (call.op == Op::comprehension) call = made(Op::list, token.place, std::move(call));
    call.op = Op::call;
    call.place = token.place;
    call.name = token.text;
    return call;
  }

  Tokens& tokens_;
  int depth_ = 0;
  // Of the last pair of brackets: where it opened, and where the next token stands.
  std::size_t bracketed_start_ = npos;
  std::size_t bracketed_end_ = npos;
};

}  // namespace

Expr parse_expression(Tokens& tokens) { return Parser(tokens).choice(); }

Expr parse_body(Tokens& tokens) {
  Expr body = Parser(tokens).perhaps_comprehension();
  if (tokens.is_at(")") || tokens.is_at("]"))
    complain(tokens.peek().place, "this bracket was never opened");
  if (tokens.peek().sort != Token::Sort::end)
    tokens.expected("a sign such as == or +, or the end of the line");
  return body;
}

}  // namespace nobodyhome::language
