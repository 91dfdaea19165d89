#include "encoder/formats/iss/spelling.hpp"

#include "encoder/base/base64.hpp"
#include "encoder/rules/automata/automata.hpp"
#include "encoder/rules/catalog.hpp"

namespace nobodyhome::iss {

Names::Names(const Puzzle& puzzle) {
  Layout built_in(puzzle.layout.grid_size(), puzzle.layout.digits());
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->needs.declare != nullptr) clue.rule->needs.declare(built_in);
  }
  std::set<std::string> taken;
  for (const ExtraCells& extra : puzzle.layout.extra_groups()) taken.insert(name_of(extra.group));
  const auto declare = [&](std::string name, const std::string& size) {
    const bool keeps_its_name = name.size() > 1 && name.starts_with('V');
    if (!keeps_its_name) name.insert(0, "V");
    while (!keeps_its_name && !taken.insert(name).second) name += 'X';
    declarations_ += fmt::format(".Var~{}~~{}", name.substr(1), size);
    return name;
  };
  for (const ExtraCells& extra : puzzle.layout.extra_groups()) {
    const std::string size = extra.columns == 0
                                 ? std::to_string(extra.count)
                                 : fmt::format("{}x{}", extra.count / extra.columns, extra.columns);
    if (extra.columns > largest)
      refuse(Code::cannot_convert, "ISS cannot state {}, which has more than {} columns",
             name_of(extra.group), largest);
    groups_[extra.group] = built_in.find(extra.group) != nullptr
                               ? name_of(extra.group)
                               : declare(name_of(extra.group), size);
  }
  if (has_clued_digit(puzzle)) clued_digit_ = declare("K", "1");
}

std::string Names::of(Cell cell) const {
  if (!cell.is_extra()) return name_of_grid_cell(cell);
  return of(cell.group) + (cell.column == 0 ? "" : std::to_string(cell.column));
}

std::string Names::of(const Cells& cells) const {
  std::string text;
  for (const Cell cell : cells) (text += '~') += of(cell);
  return text;
}

std::string Names::of(const std::vector<Cells>& parts) const {
  std::string text;
  for (const Cells& part : parts) (text += &part == parts.data() ? "" : "~-") += of(part);
  return text;
}

std::string all_of(const std::vector<std::string>& items) {
  return items.size() == 1 ? items.front() : ".And" + joined(items, "") + ".End";
}

std::string pair_key(Range digits, const std::function<bool(int, int)>& allows) {
  std::vector<bool> bits;
  for (Digit a = digits.least; a <= digits.most; ++a) {
    for (Digit b = digits.least; b <= digits.most; ++b) bits.push_back(allows(a, b));
  }
  std::string key = in_base64(bits, BitOrder::lowest_first);
  return key.erase(key.find_last_not_of('A') + 1);
}

std::string nfa_code(const Automaton& automaton, std::size_t cells, Range digits,
                     const Cancellation& cancellation) {
  StopCheck stop_check(cancellation);
  constexpr int most_states = 4096;
  Nfa nfa{{{.starts = true}}};
  std::map<Automaton::State, int> layer{{0, 0}};
  for (std::size_t step = 0; step < cells; ++step) {
    std::map<Automaton::State, int> next_layer;
    for (const auto& [state, number] : layer) {
      stop_check.after(cells * digits.count());
      for (Digit digit = digits.least; digit <= digits.most; ++digit) {
        const auto next = automaton.next(static_cast<int>(step), state, digit);
        if (!next) continue;
        const auto [target, is_new] = next_layer.try_emplace(*next, nfa.states.size());
        if (is_new) nfa.states.emplace_back();
        nfa.states[number].moves.push_back({digit - digits.least, target->second});
      }
      if (std::ssize(nfa.states) > most_states)
        refuse(Code::cannot_convert, "its automaton would have more than {} states", most_states);
    }
    layer = std::move(next_layer);
  }
  for (const auto& [state, number] : layer) nfa.states[number].accepts = automaton.accepts(state);
  return pack_nfa(nfa);
}

}  // namespace nobodyhome::iss
