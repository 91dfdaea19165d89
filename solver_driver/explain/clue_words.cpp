#include "encoder/base/strings.hpp"
#include "encoder/rules/checker.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/trial.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

class ClueTeller {
 public:
  ClueTeller(Telling& telling, const Parts& parts, int premise)
      : telling_(telling),
        premises_(telling.premises()),
        notes_(telling.notes()),
        finding_(telling.finding()),
        place_(premise),
        premise_(premises_[premise]),
        whole_(*parts.of(premise).back()) {}

  std::string words() {
    if (premise_.clue == nullptr || own_uses().empty())
      return as_sentence(
          fmt::format("by {}, {}", telling_.names(finding_.uses), telling_.outcome()));
    if (whole_.sort == Part::Sort::piece) return on_a_piece();
    if (finding_.is_fatal) return telling_.because(how_it_is_broken());
    for (const auto way : {&ClueTeller::by_its_objection, &ClueTeller::by_its_reading,
                           &ClueTeller::by_its_sums, &ClueTeller::by_its_sets}) {
      const std::string reason = (this->*way)();
      if (reason.empty()) continue;
      if (!loses_the_same_everywhere()) return telling_.because(reason);
      return fmt::format("{} So it has no {}.", as_sentence(reason),
                         telling_.digits(telling_.lost(), "or"));
    }
    return with_grounds() + example() + fault();
  }

 private:
  [[nodiscard]] bool is_of_its_rule(const Use& use) const {
    const Premise& other = premises_[use.premise];
    return other.clue == premise_.clue ||
           (other.clue != nullptr && other.clue->rule == premise_.clue->rule &&
            is_a_plain_mark(other, notes_));
  }

  [[nodiscard]] bool loses_the_same_everywhere() const {
    const Marks after = marks_after();
    return premise_.sort == Premise::Sort::clue && !premises_.puzzle().layout.has_empty_cells() &&
           telling_.losers().size() > 2 && premise_.slots.back() < notes_.cells() &&
           (union_of(premise_.slots, after) & telling_.lost()) == 0 &&
           left_alone(finding_.forbidden, notes_).empty();
  }

  [[nodiscard]] Marks marks_after() const {
    Marks marks = notes_.marks();
    for (const Literal one : finding_.forbidden)
      marks[notes_.variables().slot_of(one)] &= ~notes_.bit_of(one);
    return marks;
  }

  // The uses that are this premise or others of its rule.
  [[nodiscard]] Uses own_uses() const {
    Uses own = finding_.uses;
    std::erase_if(own, [&](const Use& use) { return !is_of_its_rule(use); });
    return own;
  }

  // The slots whose candidates matter, with marks that lack no more than they must.
  std::pair<Slots, Marks> grounds() {
    const Uses own = own_uses();
    const int trials = whole_.is_wide ? 1 + 150 / static_cast<int>(1 + finding_.forbidden.size())
                                      : std::numeric_limits<int>::max();
    Marks needed = widest_grounds(premises_, own, own.size() < finding_.uses.size(), notes_.marks(),
                                  finding_.forbidden, trials);
    Slots slots = premises_.slots_of(own);
    std::erase_if(slots, [&](int slot) { return needed[slot] == premises_.anything().mask(slot); });
    return {std::move(slots), std::move(needed)};
  }

  // "r1c1 is 2 or 4, so ", or nothing if no candidate matters.
  std::string lead_from(const Slots& slots, const Marks& needed) {
    constexpr std::size_t most_named = 6;
    constexpr std::size_t most_known = 12;
    if (slots.empty()) return "";
    if (slots.size() <= most_named ||
        (slots.size() <= most_known && open_among(slots, notes_.marks()).empty()))
      return telling_.states(slots, needed) + ", so ";
    if (whole_.is_wide) telling_.leave_to_a_search();
    return whole_.is_wide ? "given what is known so far, "
                          : fmt::format("given what is left in {}, ", telling_.cells(slots));
  }

  // "r1c1 is 2 or 4, so by the black dot, r1c2 is 1, 2, 4 or 8."
  std::string with_grounds() {
    const Uses own = own_uses();
    const auto [slots, needed] = grounds();
    const bool is_one_instance = premise_.sort == Premise::Sort::instance && own.size() == 1;
    std::string name = is_one_instance ? name_of(telling_, whole_) : telling_.names(own);
    // A clue whose cells are all named needs no place.
    if (premise_.sort == Premise::Sort::clue && premise_.slots.size() <= 2 &&
        premise_.clue->origin.empty() &&
        (own.size() > 1 ||
         std::ranges::includes(united(slots, telling_.losers()), premises_.slots_of(own))))
      name = "the " + (own.size() > 1 ? look_of(*premise_.clue) + 's'
                                      : label_and_look_of(premises_, own.front().premise));
    return as_sentence(fmt::format(
        "{}by {}{}, {}", lead_from(slots, needed), name,
        telling_.however_it_runs(place_, united(slots, telling_.losers())), telling_.outcome()));
  }

  [[nodiscard]] Uses other_uses() const {
    Uses others = finding_.uses;
    std::erase_if(others, [&](const Use& use) { return is_of_its_rule(use); });
    return others;
  }

  std::string how_it_is_broken() {
    for (const auto way : {&ClueTeller::by_its_reading, &ClueTeller::by_its_sums}) {
      if (std::string reason = (this->*way)(); !reason.empty()) return reason;
    }
    const auto [slots, needed] = grounds();
    const Uses others = other_uses();
    return fmt::format(
        "{}no digits fit {}{}", lead_from(slots, needed), telling_.name(place_),
        others.empty() ? "" : fmt::format(" without a repeat in {}", telling_.names(others)));
  }

  std::string on_a_piece() {
    const Mask on = values_joined(whole_, premises_);
    const std::string what = what_is_joined(telling_, whole_);
    const Marks after = marks_after();
    const Slots losers = telling_.losers();
    const Slots joining = places_for(on, losers, after);
    const Slots cut_off = without(losers, joining);
    std::vector<std::string> reasons;
    if (!joining.empty())
      reasons.push_back("a part of it has no other way to the rest than " +
                        telling_.cells(joining));
    if (!cut_off.empty()) reasons.push_back("it cannot reach " + telling_.cells(cut_off));
    if (reasons.empty()) reasons.emplace_back("a part of it is cut off");
    return telling_.because(
        fmt::format("all that is {} must be joined, and {}", what, joined(reasons, ", and ")));
  }

  std::string by_its_objection() {
    std::vector<std::string> sentences;
    for (const Literal one : finding_.forbidden) {
      sentences.push_back(objection_to(telling_, place_, notes_.marks(),
                                       notes_.variables().slot_of(one),
                                       least_of(notes_.bit_of(one))));
      if (sentences.back().empty()) return "";
    }
    return joined(sentences, "; ");
  }

  // A rule on the whole grid has its own words for how it is broken. A repeat or a pair needs none.
  [[nodiscard]] std::string fault() const {
    const auto faults_on = premise_.clue->rule->check.faults;
    if (premise_.sort != Premise::Sort::instance || faults_on == nullptr ||
        premise_.slots.size() == 2 || whole_.sort == Part::Sort::repeats)
      return "";
    const Literal first = finding_.forbidden.front();
    Faults faults;
    Marks marks = notes_.marks();
    marks[notes_.variables().slot_of(first)] = notes_.bit_of(first);
    Checker(premises_.puzzle())
        .look_at(notes_.grid(marks, premise_.slots),
                 [&](const Board& board) { faults = faults_on(board); });
    if (faults.empty()) return "";
    return fmt::format(" If {}, then {}.", supposition(first), faults.front().message);
  }

  [[nodiscard]] std::string supposition(Literal candidate) const {
    return statements_of(
               {telling_.claim(notes_.variables().slot_of(candidate), notes_.bit_of(candidate), 0)})
        .front();
  }

  std::string by_its_reading() {
    const Clue& clue = *premise_.clue;
    if (clue.rule->words.reads == nullptr || premise_.in_fog == Premise::InFog::lit_part) return "";
    const Layout& layout = premises_.puzzle().layout;
    Trial trial(premises_, whole_.uses, notes_);
    const std::string reading = clue.rule->words.reads(layout, clue, [&](const auto& digits) {
      Marks marks = notes_.marks();
      for (std::size_t i = 0; i < digits.size(); ++i) {
        Mask allowed = 0;
        for (const Digit digit : digits[i]) allowed |= notes_.bit(digit);
        marks[notes_.turn().turned(layout.slot(clue.cells[i]))] &= allowed;
      }
      return !trial.refutes(cube_for(marks, premise_.slots, notes_));
    });
    if (reading.empty()) return "";
    constexpr std::size_t most_named = 3;
    const auto [slots, needed] = grounds();
    return fmt::format("{}{} {}", slots.size() <= most_named ? lead_from(slots, needed) : "",
                       telling_.name(place_), reading);
  }

  std::string by_its_sums() { return words_on_sums(telling_, whole_); }

  // Where all its digits differ, and their order is no part of the reason.
  std::string by_its_sets() {
    const auto is_its_own = [&](const Unit& unit) {
      return unit.premise == place_ && unit.cells == whole_.slots;
    };
    if (std::ranges::none_of(premises_.units(), is_its_own) ||
        open_among(whole_.slots, notes_.marks()).size() <= 2)
      return "";
    const std::string ways = few_sets_of(telling_, whole_);
    return ways.empty() ? "" : fmt::format("{} can only be {}", telling_.name(place_), ways);
  }

  // Where houses matter, how one of the candidates would crowd one of them.
  std::string example() {
    constexpr std::size_t most_tried = 6;
    const Uses others = other_uses();
    if (others.empty() || whole_.is_wide || premise_.slots.size() == 2) return "";
    Trial alone(premises_, {{place_}}, notes_);
    std::size_t tried = 0;
    for (const Literal candidate : finding_.forbidden) {
      if (alone.refutes({&candidate, 1})) continue;
      if (++tried > most_tried) break;
      Marks marks = notes_.marks();
      for (const Literal one :
           alone.forbidden_among(notes_.open_candidates(premise_.slots), {candidate}))
        marks[notes_.variables().slot_of(one)] &= ~notes_.bit_of(one);
      for (const Use& use : others) {
        const Slots crowd =
            crowded_among(in_both(premises_[use.premise].slots, premise_.slots), marks);
        if (crowd.size() < 2 || crowd.back() >= notes_.cells()) continue;
        const Slots rest = without(crowd, {notes_.variables().slot_of(candidate)});
        const std::string opening = fmt::format(" If {}{}", supposition(candidate),
                                                finding_.forbidden.size() > 1 ? ", say" : "");
        if (crowd.size() == 2 && rest.size() == 1)
          return fmt::format(
              "{}, so is {}, {} {}.", opening, telling_.cells(rest),
              premises_[use.premise].sort == Premise::Sort::instance ? "against" : "in",
              telling_.name(use.premise));
        return fmt::format("{}, that leaves {}.", opening,
                           words_on_a_crowd(telling_, crowd, marks));
      }
    }
    return fmt::format(" Its cells in {} must differ.", telling_.names(others));
  }

  Telling& telling_;
  Premises& premises_;
  const Notes& notes_;
  const Finding& finding_;
  int place_;
  const Premise& premise_;
  const Part& whole_;
};

}  // namespace

std::string words_on_a_premise(Telling& telling, const Parts& parts, int premise) {
  return ClueTeller(telling, parts, premise).words();
}

}  // namespace nobodyhome::explain
