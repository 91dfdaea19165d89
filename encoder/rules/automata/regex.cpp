#include <set>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/rules/automata/automata.hpp"

// Glushkov's construction: a state for each character of the pattern, and no empty moves.

namespace nobodyhome {
namespace {

// A part of the pattern, by the characters with which a match can start and end.
struct Fragment {
  bool may_be_empty = true;
  std::vector<int> firsts{};
  std::vector<int> lasts{};
};

class RegexCompiler {
 public:
  RegexCompiler(std::string_view pattern, Range digits) : pattern_(pattern), digits_(digits) {}

  Nfa compile() {
    const Fragment whole = choice(0);
    if (next_ < pattern_.size()) fail("a ) has no (");
    link({0}, whole.firsts);
    Nfa nfa{std::vector<Nfa::State>(symbols_.size())};
    nfa.states[0] = {true, whole.may_be_empty};
    for (const int last : whole.lasts) nfa.states[last].accepts = true;
    for (const auto& [from, to] : follows_) {
      for (const int symbol : symbols_[to]) nfa.states[from].moves.push_back({symbol, to});
    }
    return nfa;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    refuse(Code::bad_automaton, "{}, at character {} of the pattern", cause,
           std::min(next_ + 1, pattern_.size()));
  }
  [[nodiscard]] char peek() const { return next_ < pattern_.size() ? pattern_[next_] : '\0'; }

  bool take(char c) {
    if (next_ >= pattern_.size() || pattern_[next_] != c) return false;
    ++next_;
    return true;
  }

  void spend(std::size_t steps) {
    constexpr std::size_t most_steps = 200'000;
    steps_ += steps;
    if (steps_ > most_steps) fail("the pattern is too large once its repeats are written out");
  }

  void link(const std::vector<int>& lasts, const std::vector<int>& firsts) {
    spend(lasts.size() * firsts.size());
    for (const int from : lasts) {
      for (const int to : firsts) follows_.emplace(from, to);
    }
  }

  void append(Fragment& whole, const Fragment& part) {
    link(whole.lasts, part.firsts);
    if (whole.may_be_empty)
      whole.firsts.insert(whole.firsts.end(), part.firsts.begin(), part.firsts.end());
    if (!part.may_be_empty) whole.lasts.clear();
    whole.lasts.insert(whole.lasts.end(), part.lasts.begin(), part.lasts.end());
    whole.may_be_empty = whole.may_be_empty && part.may_be_empty;
  }

  Fragment choice(int depth) {
    if (depth > max_regex_depth)
      fail(fmt::format("the pattern is nested more than {} deep", max_regex_depth));
    Fragment any{false};
    do {
      Fragment sequence;
      while (next_ < pattern_.size() && peek() != '|' && peek() != ')')
        append(sequence, repeated(depth, pattern_.size()));
      any.may_be_empty = any.may_be_empty || sequence.may_be_empty;
      any.firsts.insert(any.firsts.end(), sequence.firsts.begin(), sequence.firsts.end());
      any.lasts.insert(any.lasts.end(), sequence.lasts.begin(), sequence.lasts.end());
    } while (take('|'));
    return any;
  }

  // An atom, and those of its repeats that begin before `end`. A counted repeat makes its copies by
  // reading the same characters again.
  Fragment repeated(int depth, std::size_t end) {
    if (depth > max_regex_depth) fail("the pattern has too many repeats of repeats");
    const std::size_t start = next_;
    Fragment part = atom(depth);
    while (next_ < end && std::string_view("*+?{").find(peek()) != npos) {
      const std::size_t sign = next_;
      const Range times = take_repeat();
      const std::size_t after = next_;
      const int copies = times.most == Range::endless ? std::max(times.least, 1) : times.most;
      Fragment whole;
      for (int copy = 0; copy < copies; ++copy) {
        next_ = start;
        Fragment one = copy == 0 ? part : repeated(depth + 1, sign);
        if (times.most == Range::endless && copy + 1 == copies) link(one.lasts, one.firsts);
        one.may_be_empty = one.may_be_empty || copy >= times.least;
        append(whole, one);
      }
      part = std::move(whole);
      next_ = after;
    }
    return part;
  }

  Range take_repeat() {
    if (take('*')) return at_least(0);
    if (take('+')) return at_least(1);
    if (take('?')) return {0, 1};
    const std::size_t close = pattern_.find('}', next_);
    const std::vector<std::string_view> ends =
        split_at(pattern_.substr(next_ + 1, close - next_ - 1), ",");
    const auto least = parse_number(ends.front());
    const auto most =
        ends.size() == 2 && ends.back().empty() ? Range::endless : parse_number(ends.back());
    if (close == npos || ends.size() > 2 || !least || !most || *least < 0 || *most < *least ||
        *most > Range::endless)
      fail("a repeat is {n}, {n,} or {n,m}");
    next_ = close + 1;
    return {*least, *most};
  }

  Fragment atom(int depth) {
    spend(1);
    if (take('(')) {
      Fragment inside = choice(depth + 1);
      if (!take(')')) fail("a ( has no )");
      return inside;
    }
    const bool is_set = take('[');
    const bool inverted = is_set ? take('^') : take('.');
    std::set<int> listed;
    if (!is_set && !inverted) listed.insert(symbol_of(pattern_[next_++]));
    while (is_set && !take(']')) {
      if (next_ >= pattern_.size()) fail("a [ has no ]");
      const char first = pattern_[next_++];
      const char last =
          peek() == '-' && next_ + 1 < pattern_.size() ? pattern_[(next_ += 2) - 1] : first;
      if (last < first) fail("a range runs backwards");
      for (int c = static_cast<unsigned char>(first); c <= static_cast<unsigned char>(last); ++c)
        listed.insert(symbol_of(static_cast<char>(c)));
    }
    if (is_set && listed.empty()) fail("a set is empty");
    if (std::ssize(symbols_) > max_regex_characters)
      fail(fmt::format("the pattern has more than {} characters once its repeats are written out",
                       max_regex_characters));
    std::vector<int>& symbols = symbols_.emplace_back();
    for (int symbol = 0; symbol < digits_.count(); ++symbol) {
      if (listed.contains(symbol) != inverted) symbols.push_back(symbol);
    }
    const int position = static_cast<int>(symbols_.size()) - 1;
    return {false, {position}, {position}};
  }

  [[nodiscard]] int symbol_of(char c) const {
    const int digit = is_ascii_letter(c) ? (c | ' ') - 'a' + 10 : c - '0';
    if ((!is_ascii_letter(c) && !is_ascii_digit(c)) || !digits_.contains(digit))
      fail(in_quotes({&c, 1}) + " is not a digit of this grid");
    return digit - digits_.least;
  }

  std::string_view pattern_;
  Range digits_;
  std::size_t next_ = 0;
  std::size_t steps_ = 0;
  /// What each character matches. The first stands for the start.
  std::vector<std::vector<int>> symbols_{{}};
  std::set<std::pair<int, int>> follows_;
};

}  // namespace

Nfa compile_regex(std::string_view pattern, Range digits) {
  return RegexCompiler(pattern, digits).compile();
}

}  // namespace nobodyhome
