#include <bit>

#include "encoder/base/base64.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/rules/automata/automata.hpp"

namespace nobodyhome {
namespace {

class BitFields {
 public:
  explicit BitFields(std::string_view code) : bits_(bits_in(code, BitOrder::highest_first)) {
    if (code.size() % 4 == 1) refuse(Code::bad_automaton, "the automaton is cut short");
    bits_.resize(bits_.size() / 8 * 8);
  }

  [[nodiscard]] int left() const { return static_cast<int>(bits_.size() - next_); }

  int take(int width) {
    if (width > left()) refuse(Code::bad_automaton, "the automaton is cut short");
    int number = 0;
    for (int i = 0; i < width; ++i) number = 2 * number + (bits_[next_++] ? 1 : 0);
    return number;
  }

 private:
  std::vector<bool> bits_;
  std::size_t next_ = 0;
};

int width_of(int number) { return static_cast<int>(std::bit_width(static_cast<unsigned>(number))); }

}  // namespace

Nfa unpack_nfa(std::string_view code) {
  Nfa nfa;
  if (code.empty()) return nfa;
  const auto state = [&](int number) -> Nfa::State& {
    if (number >= Nfa::max_states)
      refuse(Code::too_large, "the automaton has more than {} states", Nfa::max_states);
    if (number >= std::ssize(nfa.states)) nfa.states.resize(number + 1);
    return nfa.states[number];
  };
  BitFields bits(code);
  const int layout = bits.take(2);
  if (layout > 1) refuse(Code::bad_automaton, "the automaton has the unknown layout {}", layout);
  const bool in_lists = layout == 0;
  const int state_width = bits.take(4) + 1;
  const int symbols = bits.take(4) + 1;
  const int starts = bits.take(state_width);
  const int accepting = bits.take(state_width);
  for (int i = starts - 1; i >= 0; --i) state(i) = {true, bits.take(1) == 1};
  for (int i = starts; i < starts + accepting; ++i) state(i).accepts = true;

  const int record_width = in_lists ? bits.take(4) : symbols;
  for (int from = 0; record_width > 0 && bits.left() >= record_width; ++from) {
    const int head = bits.take(record_width);
    for (int i = 0; i < (in_lists ? head : symbols); ++i) {
      if (!in_lists && ((head >> i) & 1) == 0) continue;
      const int symbol = in_lists ? bits.take(width_of(symbols - 1)) : i;
      const int target = bits.take(state_width);
      state(target);
      state(from).moves.push_back({symbol, target});
    }
  }
  while (bits.left() > 0) {
    if (bits.take(1) != 0)
      refuse(Code::bad_automaton, "the automaton is cut short, or has stray bits at its end");
  }
  return nfa;
}

std::string pack_nfa(const Nfa& nfa) {
  // Start states come first, and then the other accepting ones.
  std::vector<const Nfa::State*> order;
  for (const Nfa::State& state : nfa.states) order.push_back(&state);
  std::ranges::stable_sort(order, {}, [](const Nfa::State* state) {
    return std::pair(!state->starts, !state->starts && !state->accepts);
  });
  std::vector<int> numbers(order.size());
  int starts = 0;
  int accepting = 0;
  int highest_symbol = 0;
  int most_moves = 0;
  for (int i = 0; i < std::ssize(order); ++i) {
    numbers[order[i] - nfa.states.data()] = i;
    starts += order[i]->starts ? 1 : 0;
    accepting += !order[i]->starts && order[i]->accepts ? 1 : 0;
    most_moves = std::max(most_moves, static_cast<int>(order[i]->moves.size()));
    for (const Nfa::Move& move : order[i]->moves)
      highest_symbol = std::max(highest_symbol, move.symbol);
  }
  if (starts == 0) return "";
  if (std::ssize(order) >= Nfa::max_states || highest_symbol > 15 || width_of(most_moves) > 15)
    refuse(Code::cannot_convert, "its automaton is too large to write");

  std::vector<bool> bits;
  const auto put = [&](int number, int width) {
    for (int bit = width - 1; bit >= 0; --bit) bits.push_back(((number >> bit) & 1) != 0);
  };
  const int state_width = width_of(static_cast<int>(order.size()));
  put(0, 2);
  put(state_width - 1, 4);
  put(highest_symbol, 4);
  put(starts, state_width);
  put(accepting, state_width);
  for (int i = starts - 1; i >= 0; --i) bits.push_back(order[i]->accepts);
  put(width_of(most_moves), 4);
  for (const Nfa::State* state : order) {
    put(static_cast<int>(state->moves.size()), width_of(most_moves));
    for (const Nfa::Move& move : state->moves) {
      put(move.symbol, width_of(highest_symbol));
      put(numbers[move.target], state_width);
    }
  }
  bits.resize((bits.size() + 7) / 8 * 8);
  return in_base64(bits, BitOrder::highest_first);
}

}  // namespace nobodyhome
