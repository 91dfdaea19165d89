#include "solver_driver/explain/reckoning.hpp"

#include <numeric>

#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/parts.hpp"
#include "solver_driver/explain/telling.hpp"

namespace nobodyhome::explain {
namespace {

// The least total of a group that cannot be filled.
constexpr int out_of_reach = 1'000'000;

// Returns false if a term is more than cells of the grid and constants.
bool add_terms(const Terms& terms, int times, const Premises& premises, std::map<int, int>& cells,
               int& total) {
  constexpr int most_times = 20;
  const Model& model = premises.model();
  return std::ranges::all_of(terms, [&](const Term& term) {
    if (term.guard != surely || std::abs(term.coefficient) > most_times) return false;
    const int own = times * term.coefficient;
    if (term.var.id < premises.anything().cells())
      return std::abs(cells[term.var.id] += own) <= most_times;
    if (const auto* sum = std::get_if<SumOf>(&model.definition_of(term.var)))
      return std::abs(own) <= most_times && add_terms(sum->terms, own, premises, cells, total);
    const Range range = model.range_of(term.var);
    if (range.count() != 1 || std::abs(range.least) > out_of_reach / most_times) return false;
    total -= own * range.least;
    return true;
  });
}

// The least or the greatest sum of different digits, each within its own bound.
int extreme_sum(std::span<Mask> masks, bool is_least) {
  Mask free = 0;
  for (const Mask mask : masks) free |= mask;
  std::ranges::sort(masks, {},
                    [&](Mask mask) { return is_least ? least_of(mask) : -most_of(mask); });
  int sum = 0;
  for (const Mask mask : masks) {
    const Mask open = free & (is_least ? ~(lowest_bit(mask) - 1) : 2 * bit_at(most_of(mask)) - 1);
    if (open == 0) return is_least ? out_of_reach : -out_of_reach;
    const int bit = is_least ? least_of(open) : most_of(open);
    free &= ~bit_at(bit);
    sum += bit;
  }
  return sum;
}

std::string multiple_in_words(int rest, int divisor) {
  if (divisor == 2) return rest == 0 ? "an even number" : "an odd number";
  return fmt::format("{}a multiple of {}", rest == 0 ? "" : fmt::format("{} more than ", rest),
                     divisor);
}

}  // namespace

Equation negated(Equation equation) {
  for (Addend& addend : equation.addends) addend.times = -addend.times;
  equation.total = -equation.total;
  return equation;
}

Addends with_sign(Addends addends, int sign) {
  std::erase_if(addends, [&](Addend addend) { return addend.times * sign < 0; });
  return addends;
}

std::vector<Equation> sums_in(const Premises& premises, int premise) {
  std::vector<Equation> sums;
  for (const Constraint& constraint : premises[premise].constraints) {
    const auto* linear = std::get_if<Linear>(&constraint.kind);
    if (linear == nullptr || !constraint.always_holds() || linear->range.count() != 1 ||
        std::abs(linear->range.least) > out_of_reach)
      continue;
    Equation sum{{}, linear->range.least};
    std::map<int, int> cells;
    if (!add_terms(linear->terms, 1, premises, cells, sum.total)) continue;
    for (const auto& [cell, times] : cells) {
      if (times != 0) sum.addends.push_back({cell, times});
    }
    if (!sum.addends.empty()) sums.push_back(std::move(sum));
  }
  std::ranges::sort(sums);
  return sums;
}

std::string side_in_words(const Telling& telling, const Addends& addends, int sign) {
  std::map<int, Slots> by_times;
  for (const auto [slot, times] : with_sign(addends, sign)) by_times[sign * times].push_back(slot);
  std::vector<std::string> words;
  for (const auto& [times, slots] : by_times) {
    const std::string factor = times == 2 ? "twice " : fmt::format("{} times ", times);
    const std::string cells = telling.cells(slots);
    words.push_back(times == 1 ? cells : factor + (slots.size() > 1 ? '(' + cells + ')' : cells));
  }
  return joined(words, " plus ");
}

std::string equation_in_words(const Telling& telling, Equation equation) {
  if (equation.total < 0 || with_sign(equation.addends, 1).empty()) equation = negated(equation);
  const std::string more = side_in_words(telling, equation.addends, 1);
  const std::string less = side_in_words(telling, equation.addends, -1);
  const std::string_view verb = with_sign(equation.addends, 1).size() == 1 ? "is" : "make";
  if (less.empty()) return fmt::format("{} {} {}", more, verb, equation.total);
  if (equation.total == 0) return fmt::format("{} {} as much as {}", more, verb, less);
  return fmt::format("{} {} {} more than {}", more, verb, equation.total, less);
}

Reckoning::Reckoning(Equation equation, Way way, Mask counted, const Premises& premises,
                     const Notes& notes, const std::vector<Part*>& parts, std::optional<int> own)
    : equation_(way == Way::most ? negated(std::move(equation)) : std::move(equation)),
      way_(way),
      counted_(counted),
      least_digit_(notes.digit_at(0)),
      own_(own) {
  std::vector<Group> offers;
  for (const int sign : {1, -1}) {
    const Addends side = with_sign(equation_.addends, sign);
    const auto offer = [&](const Slots& slots, const Part* part, int premise) {
      Addends addends;
      std::ranges::copy_if(side, std::back_inserter(addends),
                           [&](Addend addend) { return is_among(addend.slot, slots); });
      if (addends.size() > 1) offers.push_back({std::move(addends), part, premise});
    };
    std::vector<int> units;
    for (const Addend addend : way == Way::remainders ? Addends() : side)
      std::ranges::copy(premises.units_of(addend.slot), std::back_inserter(units));
    std::ranges::sort(units);
    for (std::size_t i = 1; i < units.size(); ++i) {
      if (units[i] == units[i - 1] && (i == 1 || units[i] != units[i - 2]))
        offer(premises.units()[units[i]].cells, nullptr, premises.units()[units[i]].premise);
    }
    for (const Part* part : parts) offer(part->slots, part, part->premise());
  }
  choose(std::move(offers), notes.marks());
}

int Reckoning::gain_of(const Group& group, const Marks& marks) const {
  if (way_ == Way::remainders)
    return residue_of(group, marks).divisor == 1 ? 0 : static_cast<int>(group.addends.size());
  int gain = least_in(group, marks);
  for (const Addend addend : group.addends) gain -= least_of_one(addend, marks[addend.slot]);
  return gain;
}

// Greedily, by what a group shows beyond its cells one by one.
void Reckoning::choose(std::vector<Group> offers, const Marks& marks) {
  std::vector<int> gains(offers.size());
  std::ranges::transform(offers, gains.begin(),
                         [&](const Group& one) { return gain_of(one, marks); });
  Slots taken;
  const auto is_taken = [&](Addend addend) { return std::ranges::count(taken, addend.slot) > 0; };
  while (!offers.empty()) {
    const auto best = std::ranges::max_element(gains);
    if (*best <= 0) break;
    Group& group = offers[best - gains.begin()];
    if (std::erase_if(group.addends, is_taken) > 0) {
      *best = group.addends.size() > 1 ? gain_of(group, marks) : 0;
      continue;
    }
    *best = 0;
    for (const Addend addend : group.addends) taken.push_back(addend.slot);
    groups_.push_back(std::move(group));
  }
  for (const Addend addend : equation_.addends) {
    if (!is_taken(addend)) groups_.push_back({{addend}});
  }
}

int Reckoning::worth(int bit) const {
  return counted_ == 0 ? least_digit_ + bit : static_cast<int>((counted_ >> bit) & 1U);
}

int Reckoning::total_of(const Group& group, Fillings::Row row) const {
  int total = 0;
  for (std::size_t place = 0; const auto [slot, times] : group.addends) {
    while (group.part->slots[place] != slot) ++place;
    total += times * worth(row[place]);
  }
  return total;
}

int Reckoning::least_of_one(Addend addend, Mask mask) const {
  if (mask == 0) return out_of_reach;
  if (counted_ == 0) return addend.times * worth(addend.times > 0 ? least_of(mask) : most_of(mask));
  const bool counts = addend.times > 0 ? is_within(mask, counted_) : (mask & counted_) != 0;
  return counts ? addend.times : 0;
}

// A cell that counts twice is in two sums of different digits.
int Reckoning::least_if_different(const Addends& addends, const Marks& marks) const {
  const bool is_added = addends.front().times > 0;
  std::array<Mask, std::numeric_limits<Mask>::digits> room{};
  int least = 0;
  for (int level = 1;; ++level) {
    int size = 0;
    int singly = 0;
    Mask all = 0;
    for (const auto [slot, times] : addends) {
      if (std::abs(times) < level) continue;
      if (marks[slot] == 0) return out_of_reach;
      all |= room.at(size++) = marks[slot];
      singly += least_of_one({slot, is_added ? 1 : -1}, marks[slot]);
    }
    if (size == 0) return least;
    if (counted_ != 0) {
      least +=
          std::max(singly, is_added ? size - size_of(all & ~counted_) : -size_of(all & counted_));
    } else {
      least += (is_added ? 1 : -1) *
               (size * least_digit_ + extreme_sum(std::span(room).first(size), is_added));
    }
  }
}

int Reckoning::least_in(const Group& group, const Marks& marks) const {
  if (group.part == nullptr && group.addends.size() > 1)
    return least_if_different(group.addends, marks);
  const Fillings* table = group.part == nullptr ? nullptr : group.part->table(marks);
  int least = table == nullptr ? 0 : out_of_reach;
  if (table == nullptr) {
    for (const Addend addend : group.addends) least += least_of_one(addend, marks[addend.slot]);
  } else {
    table->for_each_row(marks,
                        [&](Fillings::Row row) { least = std::min(least, total_of(group, row)); });
  }
  return least;
}

Reckoning::Residue Reckoning::residue_of(const Group& group, const Marks& marks) const {
  std::optional<Residue> residue;
  const auto see = [&](int total) {
    if (!residue) residue = {total, 0};
    if (residue->divisor != 1) residue->divisor = std::gcd(residue->divisor, total - residue->rest);
  };
  const auto [slot, times] = group.addends.front();
  if (group.part == nullptr) {
    for_each_value(marks[slot], [&, own = times](int bit) { see(own * worth(bit)); });
  } else if (const Fillings* table = group.part->table(marks)) {
    table->for_each_row(marks, [&](Fillings::Row row) { see(total_of(group, row)); });
  }
  return residue.value_or(Residue{0, 1});
}

Reckoning::Residue Reckoning::residue_without(const Group& group, const Marks& marks) const {
  Residue others;
  for (const Group& other : groups_) {
    if (&other == &group || others.divisor == 1) continue;
    const Residue own = residue_of(other, marks);
    others = {others.rest + own.rest, std::gcd(others.divisor, own.divisor)};
  }
  return others;
}

int Reckoning::slack(const Marks& marks) const {
  int slack = equation_.total;
  for (const Group& group : groups_)
    slack = std::max(slack - least_in(group, marks), -out_of_reach * 100);
  return slack;
}

// Keeps the digits with which the group's least total, or on a part any total, fits.
bool Reckoning::keep(const Group& group, Marks& marks, const std::function<bool(int)>& fits) const {
  const Addends& addends = group.addends;
  std::vector<Mask> kept(addends.size());
  if (group.part != nullptr) {
    const Fillings* table = group.part->table(marks);
    if (table == nullptr) return true;
    table->for_each_row(marks, [&](Fillings::Row row) {
      if (!fits(total_of(group, row))) return;
      for (std::size_t i = 0; i < addends.size(); ++i)
        kept[i] |= bit_at(row[place_in(table->slots(), addends[i].slot)]);
    });
  }
  Marks tried = marks;
  for (std::size_t i = 0; group.part == nullptr && i < addends.size(); ++i) {
    for_each_value(marks[addends[i].slot], [&](int bit) {
      for (const Addend other : addends) tried[other.slot] = marks[other.slot] & ~bit_at(bit);
      tried[addends[i].slot] = bit_at(bit);
      if (fits(least_in(group, tried))) kept[i] |= bit_at(bit);
    });
  }
  for (std::size_t i = 0; i < addends.size(); ++i) marks[addends[i].slot] = kept[i];
  return std::ranges::count(kept, 0) == 0;
}

bool Reckoning::narrow(Marks& marks) const {
  const Marks before = marks;
  if (way_ == Way::remainders) {
    return std::ranges::all_of(groups_, [&](const Group& group) {
      const Residue others = residue_without(group, before);
      return others.divisor == 1 || keep(group, marks, [&](int total) {
               const int off = equation_.total - others.rest - total;
               return others.divisor == 0 ? off == 0 : off % others.divisor == 0;
             });
    });
  }
  const int room = slack(before);
  return room >= 0 && std::ranges::all_of(groups_, [&](const Group& group) {
           int most_times = 0;
           for (const Addend addend : group.addends)
             most_times = std::max(most_times, std::abs(addend.times));
           const int span = counted_ != 0 ? 1 : most_of(union_of(slots_in(group.addends), before));
           if (group.part == nullptr && room >= most_times * span) return true;
           const int most = least_in(group, before) + room;
           return keep(group, marks, [most](int total) { return total <= most; });
         });
}

int Reckoning::open_groups(const Marks& marks) const {
  return static_cast<int>(std::ranges::count_if(groups_, [&](const Group& group) {
    return !open_among(slots_in(group.addends), marks).empty();
  }));
}

void Reckoning::ground(Finding& finding) const {
  finding.looks_at = united(std::move(finding.looks_at), slots_in(equation_.addends));
  for (const Group& group : groups_) {
    if (group.part != nullptr) draw_on(finding, *group.part);
    if (group.premise) finding.uses.push_back({*group.premise});
  }
}

std::string Reckoning::words_on_remainders(const Telling& telling) const {
  const Slots losers = telling.losers();
  const auto loser = std::ranges::find_if(groups_, [&](const Group& group) {
    return losers.empty() || !in_both(slots_in(group.addends), losers).empty();
  });
  const auto [rest, divisor] = residue_without(*loser, telling.marks());
  const std::string cells = telling.cells(slots_in(loser->addends));
  if (divisor == 0) return fmt::format("all but {} make {}", cells, rest);
  Uses clues;
  for (const Group& group : groups_) {
    if (group.part != nullptr && &group != &*loser) clues.push_back({group.part->premise()});
  }
  return fmt::format("all but {} come to {}{}", cells,
                     multiple_in_words((rest % divisor + divisor) % divisor, divisor),
                     clues.empty() ? "" : ", by " + telling.names(tidied(clues)));
}

std::string Reckoning::words(const Telling& telling) const {
  if (way_ == Way::remainders) return words_on_remainders(telling);
  const Marks& marks = telling.marks();
  const Slots losers = telling.losers();
  const auto loses = [&](const Group& group) {
    return !in_both(slots_in(group.addends), losers).empty();
  };
  // If just one group loses, it is enough to say what the others leave for it.
  const bool has_one_loser = std::ranges::count_if(groups_, loses) == 1 && groups_.size() > 1;
  const auto is_left_for = [&](const Group& group) { return has_one_loser && loses(group); };
  std::vector<std::string> clauses;
  for (const int sign : {1, -1}) {
    const auto say = [&](const Addends& addends, int least, const Part* part) {
      const bool is_one = addends.size() == 1;
      const bool is_known = open_among(slots_in(addends), marks).empty();
      const std::string_view verb =
          counted_ != 0 ? (is_one ? "has" : "have") : (is_one ? "is" : "make");
      const std::string_view bound = is_known ? "" : (sign > 0 ? "at least " : "at most ");
      const bool names_its_part = part != nullptr && part->premise() != own_;
      clauses.push_back(fmt::format(
          "{} {} {}{}{}", side_in_words(telling, addends, sign), verb, bound, sign * least,
          names_its_part ? " (" + telling.name(part->premise()) + ')' : ""));
    };
    Addends lone;
    int lone_least = 0;
    for (const Group& group : groups_) {
      if (group.addends.front().times * sign < 0) continue;
      if (is_left_for(group)) continue;
      if (group.addends.size() > 1) {
        say(group.addends, least_in(group, marks), group.part);
      } else {
        lone.push_back(group.addends.front());
        lone_least += least_in(group, marks);
      }
    }
    if (!lone.empty()) say(lone, lone_least, nullptr);
  }
  std::string bounds = joined(clauses, "; ");
  const int room = slack(marks);
  if (losers.empty()) return bounds;
  if (!has_one_loser)
    return fmt::format("{}, with {} to spare", bounds,
                       room == 0 ? "nothing" : std::to_string(room));
  const Group& loser = *std::ranges::find_if(groups_, loses);
  if (loser.addends.size() == 1) return bounds;
  const int sign = loser.addends.front().times > 0 ? 1 : -1;
  const bool names_its_part = loser.part != nullptr && loser.part->premise() != own_;
  return fmt::format("{}, which leaves at {} {} for {}{}", bounds, sign > 0 ? "most" : "least",
                     sign * (least_in(loser, marks) + room),
                     side_in_words(telling, loser.addends, sign),
                     names_its_part ? " (" + telling.name(loser.part->premise()) + ')' : "");
}

}  // namespace nobodyhome::explain
