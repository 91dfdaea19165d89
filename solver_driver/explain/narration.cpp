#include "solver_driver/explain/narration.hpp"

#include <fmt/ranges.h>

#include "encoder/base/strings.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/chain.hpp"
#include "solver_driver/explain/sites.hpp"
#include "solver_driver/explain/trial.hpp"

namespace nobodyhome::explain {
namespace {

// The one clue or rule that it uses besides houses, if there is just one.
const Clue* only_clue(const Uses& uses, const Premises& premises) {
  std::set<const Clue*> clues;
  for (const Use& use : uses) clues.insert(premises[use.premise].clue);
  clues.erase(nullptr);
  return clues.size() == 1 ? *clues.begin() : nullptr;
}

// Whether it is one clue or rule at work, with at most one house.
bool is_direct(const Finding& finding, const Premises& premises) {
  const auto houses = std::ranges::count_if(
      finding.uses, [&](const Use& use) { return premises.is_house(use.premise); });
  return only_clue(finding.uses, premises) != nullptr &&
         (finding.uses.size() == 1 || finding.effort <= 2 ||
          (houses == 1 && finding.uses.size() == 2));
}

std::string as_sentence(std::string text) {
  // The name of a cell keeps its case.
  if (!is_ascii_digit(text[1])) text[0] = static_cast<char>(std::toupper(text[0]));
  return text + '.';
}

class Narrator {
 public:
  Narrator(const Finding& finding, Premises& premises, const Notes& notes, const Watch& watch)
      : finding_(finding),
        premises_(premises),
        notes_(notes),
        watch_(watch),
        layout_(premises.puzzle().layout),
        variables_(notes.variables()) {}

  std::string text() {
    if (finding_.single) return as_sentence(finding_.reason);
    if (!finding_.reason.empty())
      return as_sentence(finding_.reason) + " So " + outcome(finding_.forbidden, notes_) + '.';
    const bool is_one_clue =
        std::ranges::none_of(finding_.uses,
                             [&](const Use& use) { return premises_.is_house(use.premise); }) &&
        is_direct(finding_, premises_);
    const std::string opening = as_sentence(fmt::format(
        "{}by {}, {}", is_one_clue ? grounds() : "", names(), outcome(finding_.forbidden, notes_)));
    const std::string why = is_direct(finding_, premises_) ? combinations() : "";
    if (is_one_clue || !why.empty()) return opening + why + fault();
    return opening + proof();
  }

 private:
  [[nodiscard]] std::string names() const {
    constexpr std::size_t most_named = 8;
    if (finding_.uses.size() > 1 && finding_.effort <= 2) {
      const std::string first = premise_name(premises_, finding_.uses.front().premise);
      return first.substr(0, first.rfind(" at "));
    }
    return finding_.uses.size() <= most_named
               ? premise_names(premises_, finding_.uses)
               : fmt::format("{} clues and houses together", finding_.uses.size());
  }

  [[nodiscard]] std::string shown(int slot, const std::vector<int>& values) const {
    return values_listed(values, "or", site_of(layout_, slot).shift);
  }

  // Such as "r1c1 and r1c2 are 1 or 2, and r1c3 is not 5". It says what is left if that is less.
  [[nodiscard]] std::string outcome(const Literals& forbidden, const Notes& before) const {
    std::map<int, std::vector<int>> lost;
    for (const Literal one : forbidden)
      lost[variables_.slot_of(one)].push_back(variables_.value_of(one));
    std::vector<std::pair<std::string, Slots>> groups;
    for (auto& [slot, values] : lost) {
      std::ranges::sort(values);
      std::vector<int> left;
      std::ranges::set_difference(before.values(slot), values, std::back_inserter(left));
      const std::string says = left.size() == 1 || left.size() < values.size()
                                   ? shown(slot, left)
                                   : "not " + shown(slot, values);
      auto group = std::ranges::find(groups, says, &std::pair<std::string, Slots>::first);
      if (group == groups.end()) group = groups.insert(group, {says, {}});
      group->second.push_back(slot);
    }
    std::vector<std::string> clauses;
    clauses.reserve(groups.size());
    for (const auto& [says, slots] : groups)
      clauses.push_back(fmt::format("{} {} {}", slot_names(layout_, slots),
                                    slots.size() == 1 ? "is" : "are", says));
    return joined(clauses, "; ");
  }

  // Such as "since r1c1 is 4 or 5, ": a minimal set of the slots whose candidates matter.
  std::string grounds() {
    constexpr std::size_t most_slots = 20;
    constexpr std::size_t most_named = 4;
    Slots slots = premises_.slots_of(finding_.uses);
    if (slots.size() > most_slots) return "";
    const Notes anything(premises_.puzzle());
    Trial trial(premises_, finding_.uses, anything, watch_);
    std::erase_if(slots, [&](int slot) { return notes_.count(slot) == anything.count(slot); });
    std::ranges::stable_sort(slots, std::greater(), [&](int slot) { return notes_.count(slot); });
    for (const int slot : Slots(slots)) {
      Slots rest = slots;
      std::erase(rest, slot);
      Literals cube;
      for (const int other : rest) {
        for (const Literal one : anything.candidates(other))
          cube.push_back(notes_.has(one) ? always : ~one);
      }
      std::erase(cube, always);
      cube.push_back(always);
      const auto is_forbidden = [&](Literal one) {
        cube.back() = one;
        return trial.allows(cube, Trial::glance) == Outcome::unsatisfiable;
      };
      if (std::ranges::all_of(finding_.forbidden, is_forbidden)) slots = std::move(rest);
    }
    if (slots.empty()) return "";
    if (slots.size() > most_named) return "with the candidates that are left, and ";
    std::ranges::sort(slots);
    std::vector<std::string> facts;
    for (const int slot : slots)
      facts.push_back(slot_name(layout_, slot) + " is " + shown(slot, notes_.values(slot)));
    return "since " + listed(facts, "and") + ", then ";
  }

  // The sets of digits that a cage can still hold, if they are few.
  std::string combinations() {
    constexpr std::size_t most_fillings = 2000;
    constexpr std::size_t most_named = 4;
    const auto use = std::ranges::find_if(
        finding_.uses, [&](const Use& one) { return !premises_.is_house(one.premise); });
    const Premise& cage = premises_[use->premise];
    if (cage.clue->rule->shape != Shape::group || !cage.clue->rule->value_is_a_total ||
        cage.clue->values.empty() || cage.slots.size() != cage.clue->cells.size() ||
        cage.slots.size() < 2)
      return "";
    std::set<std::string> sets;
    for (const Literals& filling : Trial(premises_, {*use}, notes_, watch_)
                                       .all_fillings(most_fillings)
                                       .value_or(std::vector<Literals>())) {
      std::multiset<int> digits;
      for (const Literal one : filling) digits.insert(variables_.value_of(one));
      sets.insert(fmt::format("{}", fmt::join(digits, "+")));
    }
    if (sets.empty() || sets.size() > most_named) return "";
    return fmt::format(" The {} can only be {}.{}", cage.clue->rule->name,
                       listed(std::vector(sets.begin(), sets.end()), "or"),
                       finding_.uses.size() > 1 ? proof() : "");
  }

  // A rule on the whole grid has its own words for how it is broken. A pair needs none.
  [[nodiscard]] std::string fault() const {
    const Premise& premise = premises_[finding_.uses.front().premise];
    if (finding_.uses.size() > 1 || premise.sort != Premise::Sort::instance ||
        premise.clue->rule->faults == nullptr || premise.slots.size() == 2)
      return "";
    Notes supposed = notes_;
    supposed.place(finding_.forbidden.front());
    const Solution grid = supposed.grid();
    Faults faults;
    Checker(premises_.puzzle()).look_at(grid, [&](const Board& board) {
      faults = premise.clue->rule->faults(board);
    });
    return faults.empty()
               ? ""
               : fmt::format(" Otherwise{}: {}.", finding_.forbidden.size() > 1 ? ", for one" : "",
                             faults.front().message);
  }

  [[nodiscard]] std::string supposing(Literal candidate) const {
    const int slot = variables_.slot_of(candidate);
    return fmt::format("If {} is {}", slot_name(layout_, slot),
                       shown(slot, {variables_.value_of(candidate)}));
  }

  [[nodiscard]] std::string told(const Chain& chain) const {
    std::vector<std::string> steps;
    for (auto link = chain.links.begin(); link != chain.links.end();) {
      const auto end = std::find_if(link, chain.links.end(),
                                    [&](const Link& later) { return later.use != link->use; });
      const int premise = link->use.premise;
      std::map<std::string, Slots> by_words;
      for (; link != end; ++link) {
        std::vector<int> values;
        for (const Literal one : link->left ? Literals{*link->left} : link->forbidden)
          values.push_back(variables_.value_of(one));
        std::ranges::sort(values);
        by_words[(link->left ? "" : "not ") + shown(link->slot, values)].push_back(link->slot);
      }
      std::vector<std::string> clauses;
      for (auto& [says, slots] : by_words) {
        std::ranges::sort(slots);
        clauses.push_back(fmt::format("{} {} {}", slot_names(layout_, slots),
                                      slots.size() == 1 ? "is" : "are", says));
      }
      steps.push_back(
          fmt::format("{} ({})", listed(clauses, "and"), premise_name(premises_, premise)));
    }
    if (chain.broken) {
      const std::string name = premise_name(premises_, chain.broken->premise);
      const std::string end = premises_.is_house(chain.broken->premise) ? name + " cannot be filled"
                                                                        : name + " is broken";
      steps.push_back(chain.broken->digit
                          ? fmt::format("{} cannot have exactly one {}", name, *chain.broken->digit)
                          : end);
    }
    std::string text =
        supposing(chain.supposed) + (steps.empty() ? "" : ", then " + joined(steps, ", so "));
    if (chain.cases.empty()) return text + '.';
    const int slot = variables_.slot_of(chain.cases.front().supposed);
    text += fmt::format("{} {} has {} cases.", steps.empty() ? "," : ", and",
                        slot_name(layout_, slot), chain.cases.size());
    for (const Chain& one : chain.cases) text += ' ' + told(one);
    return text;
  }

  // The shortest of a few chains, which stands for the others.
  std::string proof() {
    constexpr std::size_t most_tried = 3;
    std::string shortest;
    for (const Literal candidate :
         std::span(finding_.forbidden).first(std::min(most_tried, finding_.forbidden.size()))) {
      const std::optional<Chain> chain =
          chain_against(candidate, premises_, finding_.uses, notes_, watch_);
      if (const std::string text = chain ? told(*chain) : "";
          shortest.empty() || (chain && text.size() < shortest.size()))
        shortest = text;
    }
    if (shortest.empty())
      shortest =
          fmt::format("{}, then each way to fill the rest breaks one of {}.",
                      supposing(finding_.forbidden.front()),
                      finding_.uses.size() > 8 ? premise_names(premises_, finding_.uses) : "them");
    return ' ' + shortest +
           (finding_.forbidden.size() > 1 ? " The other cases fail on the same grounds." : "");
  }

  const Finding& finding_;
  Premises& premises_;
  const Notes& notes_;
  const Watch& watch_;
  const Layout& layout_;
  const Variables& variables_;
};

}  // namespace

std::string technique_of(const Finding& finding, const Premises& premises) {
  if (!finding.technique.empty()) return finding.technique;
  if (!is_direct(finding, premises)) return finding.uses.size() == 1 ? "subset" : "chain";
  const Rule& rule = *only_clue(finding.uses, premises)->rule;
  if (rule.written != nullptr && !rule.is(Written::Role::kind) && rule.written->within != nullptr)
    return rule.written->within->name;
  if (!rule.technique.empty()) return std::string(rule.technique);
  return std::string(rule.noun.empty() ? rule.name : rule.noun);
}

std::string text_of(const Finding& finding, Premises& premises, const Notes& notes,
                    const Watch& watch) {
  return Narrator(finding, premises, notes, watch).text();
}

}  // namespace nobodyhome::explain
