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

std::ptrdiff_t houses_in(const Uses& uses, const Premises& premises) {
  return std::ranges::count_if(uses,
                               [&](const Use& use) { return premises.is_house(use.premise); });
}

// Whether it is one clue or rule at work, with at most one house.
bool is_direct(const Finding& finding, const Premises& premises) {
  return only_clue(finding.uses, premises) != nullptr &&
         (finding.is_side_by_side ||
          std::ssize(finding.uses) ==
              1 + std::min<std::ptrdiff_t>(houses_in(finding.uses, premises), 1));
}

std::string as_sentence(std::string text) {
  // The name of a cell or an unknown keeps its case.
  if (is_one_of(text.substr(0, text.find(' ')), {"the", "in", "row", "rows", "column", "columns",
                                                 "box", "boxes", "region", "regions"}))
    text[0] = static_cast<char>(std::toupper(text[0]));
  return text + '.';
}

class Narrator {
 public:
  Narrator(const Finding& finding, Premises& premises, const Notes& notes,
           const Cancellation& cancellation)
      : finding_(finding),
        premises_(premises),
        notes_(notes),
        cancellation_(cancellation),
        layout_(premises.puzzle().layout),
        variables_(notes.variables()) {}

  std::string text() {
    if (finding_.single) return as_sentence(finding_.reason);
    const std::string all = outcome(finding_.forbidden);
    if (!finding_.reason.empty())
      return fmt::format("{} So {}.", as_sentence(finding_.reason), all);
    const std::string names = premise_names(premises_, finding_.uses);
    const bool direct = is_direct(finding_, premises_);
    const std::string sets = direct ? combinations() : "";
    if (direct && houses_in(finding_.uses, premises_) == 0) {
      const std::string known = grounds();
      return fmt::format("{}{} {}, {}.{}{}", known, known.empty() ? "By" : " So by", names, all,
                         sets, fault());
    }
    const std::optional<Chain> chain = shortest_chain();
    if (!chain && direct)
      return fmt::format("In every way to satisfy {} together, {}.{}", names, all, sets);
    if (direct)
      return fmt::format("By {}, {}.{} {}", names, all, sets,
                         told(*chain, finding_.forbidden.size() > 1 ? "For example, if" : "If"));
    const Literal supposed = chain ? chain->supposed : finding_.forbidden.front();
    const std::string failure =
        chain ? told(*chain, "If")
              : fmt::format(
                    "If {}, then a search through the cases finds no way to satisfy {} together.",
                    claim(supposed), names);
    const std::string shown =
        fmt::format("{} That is a contradiction, so {}.", failure, outcome({supposed}));
    return finding_.forbidden.size() == 1
               ? shown
               : fmt::format("{} In all, the same clues and houses show that {}.", shown, all);
  }

 private:
  // Such as "r1c1 and r1c2 are 1 or 2; r1c3 is not 5".
  [[nodiscard]] std::string outcome(const Literals& forbidden) const {
    std::map<int, std::vector<int>> lost;
    for (const Literal one : forbidden)
      lost[variables_.slot_of(one)].push_back(variables_.value_of(one));
    std::map<int, std::string> words;
    for (const auto& [slot, values] : lost) {
      std::vector<int> left;
      std::ranges::set_difference(notes_.values(slot), values, std::back_inserter(left));
      words[slot] = what_it_is(layout_, slot, left, values);
    }
    return joined(statements_of(layout_, words), "; ");
  }

  // Such as "r1c1 is 4 or 5.": a minimal set of the slots whose candidates matter.
  std::string grounds() {
    constexpr std::size_t most_slots = 20;
    constexpr std::size_t most_named = 8;
    Slots slots = premises_.slots_of(finding_.uses);
    if (slots.size() > most_slots) return "";
    const Notes anything(premises_.puzzle());
    Trial trial(premises_, finding_.uses, anything, cancellation_);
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
    if (slots.empty() || slots.size() > most_named) return "";
    std::map<int, std::string> words;
    for (const int slot : slots) {
      std::vector<int> lost;
      std::ranges::set_difference(anything.values(slot), notes_.values(slot),
                                  std::back_inserter(lost));
      words[slot] = what_it_is(layout_, slot, notes_.values(slot), lost);
    }
    return as_sentence(joined(statements_of(layout_, words), "; "));
  }

  // The sets of digits that a cage can still hold, if they are few.
  std::string combinations() {
    constexpr std::size_t most_fillings = 2000;
    constexpr std::size_t most_named = 4;
    const auto use = std::ranges::find_if(
        finding_.uses, [&](const Use& one) { return !premises_.is_house(one.premise); });
    const Premise& cage = premises_[use->premise];
    if (cage.clue->rule->shape != Shape::group || !cage.clue->rule->form.value_is_a_total ||
        cage.clue->values.empty() || cage.slots.size() != cage.clue->cells.size() ||
        cage.slots.size() < 2)
      return "";
    std::set<std::string> sets;
    for (const Literals& filling : Trial(premises_, {*use}, notes_, cancellation_)
                                       .all_fillings(most_fillings)
                                       .value_or(std::vector<Literals>())) {
      std::multiset<int> digits;
      for (const Literal one : filling) digits.insert(variables_.value_of(one));
      sets.insert(fmt::format("{}", fmt::join(digits, "+")));
    }
    if (sets.empty() || sets.size() > most_named) return "";
    return fmt::format(" The {} can only be {}.", noun_for(*cage.clue->rule),
                       listed(std::vector(sets.begin(), sets.end()), "or"));
  }

  // A rule on the whole grid has its own words for how it is broken. A repeat or a pair needs none.
  [[nodiscard]] std::string fault() const {
    const Premise& premise = premises_[finding_.uses.front().premise];
    if (finding_.uses.size() > 1 || premise.sort != Premise::Sort::instance ||
        premise.clue->rule->check.faults == nullptr || premise.slots.size() == 2 ||
        std::holds_alternative<AllDifferent>(premise.constraints.front().kind))
      return "";
    Notes supposed = notes_;
    supposed.place(finding_.forbidden.front());
    const Solution grid = supposed.grid();
    Faults faults;
    Checker(premises_.puzzle()).look_at(grid, [&](const Board& board) {
      faults = premise.clue->rule->check.faults(board);
    });
    const Cells own = cells_of(layout_, premise.slots);
    const auto nearest = std::ranges::min_element(faults, {}, [&](const Fault& one) {
      return std::ranges::count_if(one.cells,
                                   [&](Cell cell) { return std::ranges::count(own, cell) == 0; });
    });
    if (nearest == faults.end()) return "";
    return fmt::format(" If {}, then {}.", claim(finding_.forbidden.front()), nearest->message);
  }

  [[nodiscard]] std::string claim(Literal candidate) const {
    const int slot = variables_.slot_of(candidate);
    return fmt::format("{} is {}", slot_name(layout_, slot),
                       variables_.value_of(candidate) + site_of(layout_, slot).shift);
  }

  [[nodiscard]] std::string ending_of(const Chain& chain) const {
    const int premise = chain.broken.value().premise;
    const std::string name = short_name(premises_, premise);
    if (chain.repeated) return fmt::format("{} is twice in {}", *chain.repeated, name);
    if (chain.missing) return fmt::format("{} has no place in {}", *chain.missing, name);
    if (premises_.is_house(premise)) return name + " cannot be filled";
    return (premises_[premise].sort == Premise::Sort::instance ? premise_name(premises_, premise)
                                                               : name) +
           " is broken";
  }

  [[nodiscard]] std::string told(const Chain& chain, std::string_view opening) const {
    std::vector<std::string> steps;
    for (auto link = chain.links.begin(); link != chain.links.end();) {
      const std::string name = short_name(premises_, link->use.premise);
      std::map<int, std::string> words;
      for (; link != chain.links.end() && !words.contains(link->slot) &&
             short_name(premises_, link->use.premise) == name;
           ++link)
        words[link->slot] = what_it_is(layout_, link->slot, link->left, link->lost);
      steps.push_back(
          fmt::format("{} (by {})", listed(statements_of(layout_, words), "and"), name));
    }
    if (chain.broken) steps.push_back((steps.empty() ? "" : "and so ") + ending_of(chain));
    std::string text = fmt::format("{} {}", opening, claim(chain.supposed));
    if (!chain.cases.empty())
      steps.push_back(
          fmt::format("{}each case for {} fails", steps.empty() ? "" : "and ",
                      slot_name(layout_, variables_.slot_of(chain.cases.front().supposed))));
    text += ", then " + joined(steps, "; ") + '.';
    for (const Chain& one : chain.cases) text += ' ' + told(one, "If");
    return text;
  }

  // The text shows a chain against only one of the forbidden candidates. This tries the first few,
  // and takes the chain that is told in the fewest letters.
  std::optional<Chain> shortest_chain() {
    constexpr std::size_t most_tried = 4;
    std::optional<Chain> shortest;
    for (const Literal candidate :
         std::span(finding_.forbidden).first(std::min(most_tried, finding_.forbidden.size()))) {
      std::optional<Chain> chain =
          chain_against(candidate, premises_, finding_.uses, notes_, cancellation_);
      if (chain && (!shortest || told(*chain, "").size() < told(*shortest, "").size()))
        shortest = std::move(chain);
    }
    return shortest;
  }

  const Finding& finding_;
  Premises& premises_;
  const Notes& notes_;
  const Cancellation& cancellation_;
  const Layout& layout_;
  const Variables& variables_;
};

}  // namespace

std::string technique_of(const Finding& finding, const Premises& premises) {
  if (!finding.technique.empty()) return finding.technique;
  if (!is_direct(finding, premises)) return finding.uses.size() == 1 ? "subset" : "chain";
  const Rule& rule = *only_clue(finding.uses, premises)->rule;
  return rule.words.technique.empty() ? noun_for(rule) : std::string(rule.words.technique);
}

std::string text_of(const Finding& finding, Premises& premises, const Notes& notes,
                    const Cancellation& cancellation) {
  return Narrator(finding, premises, notes, cancellation).text();
}

}  // namespace nobodyhome::explain
