#include "tests/support/random_expressions.hpp"

#include <fmt/format.h>

#include <map>

namespace nobodyhome::test {
namespace {

using Patterns = std::map<char, std::vector<std::string>>;

// The sorts: t a truth, n a number, k a small fixed number, c a cell, C cells in order, L numbers
// in order, F cells or numbers that may be filtered, G cells that may be filtered, T truths, P
// pairs of cells.
const Patterns leaves{
    {'t', {"$c == $k", "$c < $c", "$c != $c", "$n", "True"}},
    {'n', {"$c", "$c", "$k", "value($c)"}},
    {'k', {"0", "1", "2", "3", "-1", "2", "5"}},
    {'c', {"r1c1", "r1c2", "r2c1", "r2c2", "cells[-1]"}},
    {'C',
     {"rows[1]", "columns[2]", "cells", "[$c, $c]", "[$c, $c, $c]", "neighbours($c)", "rows[2]"}},
    {'L', {"$C", "[$n, $n]", "digits", "(0..2)", "[1, 3]"}},
    {'F', {"$L"}},
    {'G', {"$C"}},
    {'T', {"[$t, $t]", "$L"}},
    {'P', {"dominoes", "steps($C)"}},
};

const Patterns branches{
    {'t',
     {"$n == $n",
      "$n != $n",
      "$n < $n",
      "$n >= $n",
      "$n <= $n < $n",
      "$n > $k",
      "$n == $k",
      "not $t",
      "$t and $t",
      "$t or $t",
      "$t or $t or $t",
      "$t == $t",
      "$n in $F",
      "$n not in $F",
      "$n in [1, 2, 4, 6]",
      "all($T)",
      "any($T)",
      "distinct($F)",
      "distinct($F)",
      "distinct($P)",
      "connected($G)",
      "connected($P)",
      "$L == $L",
      "$L != $L",
      "[$n, $n] in $P",
      "$t if $t else $t",
      "prod($F) == $k + 3",
      "prod($F) <= $k",
      "prod($F) > $k",
      "$C[$c] == $n",
      "$C[$c] != $c",
      "sum($F) == $k + 2",
      "distinct($L) and sum($L) == $k",
      "distinct(cells[1..3]) and max(cells[1..3]) - min(cells[1..3]) == 2",
      "all(0 < abs(a - b) < $k for a, b in pairs(cells[1..3]))",
      "all(a != b or $t for a, b in pairs($C))",
      "thermo($C)",
      "renban($C)",
      "cage($G, 4)",
      "cage([$c, $c], $n)",
      "whispers($C, 1)",
      "arrow([$c], $C)",
      "odd($G)",
      "quadruple($C[1..2], [1])",
      "x_sum(sightlines[$n], 3)",
      "equal_sum($C, $C)",
      "dutch_whispers($C)",
      "parity_line($C)",
      "marked($c, extra_region)"}},
    {'n', {"$n + $n",    "$n - $n",     "$n * $n",   "$n // $n",    "$n % $n",
           "-$n",        "$n ** 2",     "abs($n)",   "$t",          "$n if $t else $n",
           "$L[$n]",     "$L[-2]",      "sum($F)",   "prod($F)",    "min($F)",
           "max($F)",    "max($n, $n)", "len($F)",   "count($T)",   "row($c)",
           "column($c)", "box($c)",     "place($c)", "3 * $n + $n", "sum(held($c))"}},
    {'c', {"$C[$n]", "at($n, $n)", "$c if $t else $c", "at(row($c) + 1, 1)", "$P[$n][1]"}},
    {'C',
     {"rows[$n]", "$C + $C", "reversed($C)", "$C[2..-1]", "$C[1..2]", "$C if $t else $C",
      "around($c)", "@cc", "$C[[$n, 1]]", "windows($C, 2)[$n]"}},
    {'L',
     {"$C", "@cn", "@nn", "@Pn", "$L + $L", "[$n, $n, $n]", "[i * x for i, x in enumerate($L)]"}},
    {'F',
     {"$L", "$G", "?cn", "?nn", "?Pn", "$F + $F", "reversed($F)", "boxes[$n]",
      "[a - b for a, b in pairs($F)]", "[y for x in $G for y in $C]"}},
    {'G', {"$C", "?cc", "?cc", "$G if $t else $G", "reach($c, $G, $k)", "reach($c, $G, 2)"}},
    {'T', {"@ct", "?ct", "?nt", "?Pt", "[$t, $t, $t]"}},
    {'P', {"pairs($C)", "zip($C, $C)", "[p for p in dominoes if $t or p[1] > p[2]]"}},
};

}  // namespace

std::string ExpressionMaker::filled(const std::string& pattern, int depth) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i)
    text += pattern[i] == '$' ? '(' + expression(pattern[++i], depth) + ')'
                              : std::string(1, pattern[i]);
  return text;
}

// In capitals, `element` asks for a filter.
std::string ExpressionMaker::loop(char item, char element, int depth) {
  const bool filters = element < 'a';
  const std::string name = fmt::format("x{}", ++loops_);
  const std::string list =
      expression(item == 'P' ? 'P' : (filters ? "FG" : "LC")[item == 'c' ? 1 : 0], depth);
  const std::size_t outer = names_.size();
  names_.push_back((item == 'n' ? "n" : "c") + name);
  if (item == 'P') names_.push_back('c' + name + 'b');
  const std::string value = expression(static_cast<char>(std::tolower(element)), depth);
  const std::string condition = filters ? " if (" + expression('t', depth) + ')' : "";
  names_.resize(outer);
  return fmt::format("[({}) for {} in ({}){}]", value,
                     item == 'P' ? name + ", " + name + 'b' : name, list, condition);
}

std::string ExpressionMaker::expression(char sort, int depth) {
  if (depth <= 0 || sort == 'k' || random_.below(8) == 0) {
    std::vector<std::string> fitting;
    for (const std::string& name : names_) {
      if (name.front() == sort) fitting.push_back(name.substr(1));
    }
    const bool takes_a_name = !fitting.empty() && random_.below(2) == 0;
    return filled(random_.pick(takes_a_name ? fitting : leaves.at(sort)), 0);
  }
  const std::string& pattern = random_.pick(branches.at(sort));
  if (pattern.front() == '@') return loop(pattern[1], pattern[2], depth - 1);
  if (pattern.front() == '?')
    return loop(pattern[1], static_cast<char>(std::toupper(pattern[2])), depth - 1);
  return filled(pattern, depth - 1);
}

std::string ExpressionMaker::puzzle() {
  const std::vector<std::pair<std::string, std::string>> settings{
      {"size: 2x3\ndigits: 1-3\nrules: raw\n", ""},
      {"size: 2\ndigits: 0-3\nrules: raw\nregions: 11 2.\n", ""},
      {"size: 4\nrules: classic\n", ""},
      {"size: 2\ndigits: 0-2\nrules: raw\nunknown: d in -2..2\n", "nd"},
      {"size: 2\ndigits: 1-3\nrules: raw\nunknown: s[cell] in 0..1\n", "ns[$c]"},
      {"size: 2\ndigits: 1-2\nrules: raw\nunknown: e[edge] in -1..0\n", "ne[$c, $c]"},
      {"size: 2x3\nrules: classic\nregions: unknown\ngiven: r2c3 = 1\nallowed: CC1 = 1\nallowed: "
       "CC2 = 1 2\n",
       "nbox($c)"},
      {"size: 2\ndigits: 1-3\nrules: classic\nunknown: s[cell] in 0..1\nsecond: c = c + s[c]\n",
       "nlen(held($c))"},
  };
  const auto& [lines, name] = random_.pick(settings);
  std::string text = lines;
  names_.clear();
  if (!name.empty()) names_.push_back(name);
  const auto statement = [&](const std::string& head, const std::string& parameter, char sort) {
    names_.push_back(parameter);
    text += head + expression(sort, 1 + static_cast<int>(random_.below(3))) + '\n';
    names_.pop_back();
  };
  if (random_.below(4) == 0) text += "extra-region: r1c2\n";
  if (random_.below(4) == 0) statement("value: c = c if c > 1 else ", "cc", 'n');
  if (random_.below(4) == 0) {
    statement("define: f(x) = ", "nx", 'n');
    names_.emplace_back("nf($n)");
  }
  if (random_.below(4) == 0) {
    statement("kind: own(cs) = ", "Ccs", 't');
    text +=
        random_.below(2) == 0 ? "own: r1c2 r2c2 r2c1\n" : "either: (own: r1c1 r1c2) (own: r0c2)\n";
    return text;
  }
  statement("require: ", " ", 't');
  return text;
}

}  // namespace nobodyhome::test
