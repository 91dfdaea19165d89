#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

// Whether it says that just one of some slots is 1, as of the doublers in a house.
bool is_a_house_of_an_unknown(const Part& part, const Parts& parts) {
  const Fillings* table = part.table(parts.start().marks());
  if (part.sort != Part::Sort::clue || table == nullptr ||
      part.slots.front() < parts.start().cells() || table->size() != part.slots.size())
    return false;
  bool each_has_one = true;
  table->for_each_row(parts.start().marks(), [&](Fillings::Row row) {
    each_has_one = each_has_one && std::ranges::count(row, 1) == 1 &&
                   std::ranges::count(row, 0) + 1 == std::ssize(row);
  });
  return each_has_one;
}

class Places {
 public:
  Places(Parts& parts, bool with_facts)
      : parts_(parts), premises_(parts.premises()), with_facts_(with_facts) {}

  Find operator()(const Notes& notes) {
    if (!premises_.has_clues()) return std::nullopt;
    for (; parts_seen_ < parts_.all().size(); ++parts_seen_) {
      Part* const part = parts_.all()[parts_seen_];
      const bool is_a_house = is_a_house_of_an_unknown(*part, parts_);
      if (is_a_house || (part->sort == Part::Sort::clue && part->slots.size() == 2 &&
                         part->table(parts_.start().marks()) != nullptr))
        links_.insert(part);
      if (part->sort != (with_facts_ ? Part::Sort::fact : Part::Sort::clue) || part->is_wide)
        continue;
      for (Slots& slots : by_unknown(part->slots, notes))
        sources_.push_back({part, std::move(slots), is_a_house});
    }
    clashes_.clear();
    Find best;
    for (const Unit& unit : premises_.units()) {
      if (!unit.is_full || with_facts_) continue;
      for_each_value(union_of(open_among(unit.cells, notes.marks()), notes.marks()), [&](int bit) {
        if (!best) best = in_a_unit(unit, bit, notes);
      });
    }
    for (Source& source : sources_) keep_the_easier(best, in_a_part(source, notes));
    return best;
  }

 private:
  /// The slots of one part that are cells of the grid, or belong to one unknown.
  struct Source {
    Part* part;
    Slots slots;
    bool is_a_house;
    /// The values that one of them must have, and the change at which that was found.
    Mask needed = 0;
    int found_at = -1;
  };
  /// Candidates, each with a premise that rules it out.
  using Clashes = std::map<Literal, Uses>;

  [[nodiscard]] std::vector<Slots> by_unknown(const Slots& slots, const Notes& notes) const {
    std::vector<Slots> all;
    std::string last;
    for (const int slot : slots) {
      const std::string unknown =
          site_of(premises_.puzzle().layout, notes.turn().real(slot)).unknown;
      if (all.empty() || unknown != last) all.emplace_back();
      all.back().push_back(slot);
      last = unknown;
    }
    std::erase_if(all, [](const Slots& some) { return some.size() < 2; });
    return all;
  }

  // What a candidate rules out at once, whatever else is left.
  const Clashes& clashes_with(int slot, int bit, const Notes& notes) {
    const auto [entry, is_new] = clashes_.try_emplace(notes.candidate_at(slot, bit));
    Clashes& clashes = entry->second;
    if (!is_new) return clashes;
    for (const Literal own : notes.candidates_among({slot}, ~bit_at(bit))) clashes[own] = {};
    for (const int other : slot < notes.cells() ? premises_.seen_from(slot) : Slots()) {
      if ((notes.mask(other) & bit_at(bit)) != 0)
        clashes[notes.candidate_at(other, bit)] = {
            premises_.use_for(premises_.apart(slot, other).value(), notes.digit_at(bit))};
    }
    for (const int place : parts_.about(slot)) {
      Part* const part = parts_.all()[place];
      if (!links_.contains(part)) continue;
      Marks marks = parts_.start().marks();
      marks[slot] = bit_at(bit);
      if (!part->narrow(marks)) continue;
      for (const Literal one : notes.lost_in(marks, part->slots)) clashes.emplace(one, part->uses);
    }
    return clashes;
  }

  // One house serves for all the places where it can.
  Uses uses_against(Literal candidate, const Slots& places, int bit, const Notes& notes) {
    const int slot = notes.variables().slot_of(candidate);
    const bool is_the_same_value =
        notes.bit_of(candidate) == bit_at(bit) && !is_among(slot, places);
    for (const int place : is_the_same_value ? parts_.about(slot) : std::vector<int>()) {
      const Part& part = *parts_.all()[place];
      if (!std::ranges::includes(part.slots, places)) continue;
      if (part.sort == Part::Sort::repeats)
        return {premises_.use_for(part.premise(), notes.digit_at(bit))};
      if (bit == 1 && is_a_house_of_an_unknown(part, parts_)) return part.uses;
    }
    Uses uses;
    for (const int place : places)
      uses = united(std::move(uses), clashes_with(place, bit, notes).at(candidate));
    return uses;
  }

  // Besides those by which the candidate's cell just sees a place. Each case would then need words
  // of its own.
  [[nodiscard]] bool has_several_kinds(const Uses& uses, Literal candidate,
                                       const Slots& places) const {
    const int slot = parts_.start().variables().slot_of(candidate);
    std::set<const Rule*> kinds;
    for (const Use& use : uses) {
      const auto only_sees = [&](int place) { return premises_.apart(place, slot) == use.premise; };
      if (!premises_.is_house(use.premise) && std::ranges::none_of(places, only_sees))
        kinds.insert(premises_[use.premise].clue->rule);
    }
    return kinds.size() > 1;
  }

  // What clashes with the value in each of its places. It rests on the value having no other.
  Find pointing_from(const Slots& slots, int bit, const Notes& notes) {
    constexpr std::size_t most_places = 8;
    const Slots places = places_for(bit_at(bit), slots, notes.marks());
    if (places.size() < 2 || places.size() > most_places ||
        open_among(places, notes.marks()) != places)
      return std::nullopt;
    Finding finding{.technique = "sees all",
                    .effort = 2.5 + 0.25 * static_cast<double>(places.size())};
    for (const auto& [candidate, first] : clashes_with(places.front(), bit, notes)) {
      const auto clashes = [&, one = candidate](int place) {
        return clashes_with(place, bit, notes).contains(one);
      };
      if (!std::ranges::all_of(places, clashes)) continue;
      const Uses uses = uses_against(candidate, places, bit, notes);
      if (has_several_kinds(uses, candidate, places)) continue;
      finding.forbidden.push_back(candidate);
      finding.uses = united(std::move(finding.uses), uses);
    }
    if (finding.forbidden.empty()) return std::nullopt;
    finding.looks_at = places;
    rest_on(finding, lacking(without(slots, places), bit_at(bit)));
    return finding;
  }

  // "r3c1 sees all of those, so it is not 7".
  static std::string conclusion(const Telling& telling, const Slots& places, Mask values,
                                Uses links) {
    const Slots losers = telling.losers();
    const Premises& premises = telling.premises();
    const auto is_seen = [&](Literal one) {
      const int slot = telling.notes().variables().slot_of(one);
      return is_within(telling.notes().bit_of(one), values) &&
             std::ranges::all_of(
                 places, [&](int place) { return premises.apart(slot, place).has_value(); });
    };
    if (std::ranges::all_of(telling.finding().forbidden, is_seen))
      return fmt::format(
          "seeing {}{}, {}",
          places.size() == 1 ? "that" : (places.size() == 2 ? "both" : "all of those"),
          telling.with_what_else(), telling.outcome());
    std::erase_if(links, [&](const Use& use) {
      return in_both(premises[use.premise].slots, losers).empty();
    });
    return fmt::format(
        "{}, {}{}",
        places.size() == 1 ? "then" : (places.size() == 2 ? "either way" : "in each case"),
        links.empty() ? "" : fmt::format("by {}, ", telling.names(links)), telling.outcome());
  }

  Find in_a_unit(const Unit& unit, int bit, const Notes& notes) {
    Find found = pointing_from(unit.cells, bit, notes);
    if (!found) return found;
    const Uses links = found->uses;
    found->uses.push_back(premises_.use_for(unit.premise, notes.digit_at(bit)));
    found->tell = [&unit, bit, links](Telling& telling) {
      const Slots places = places_for(bit_at(bit), unit.cells, telling.marks());
      const std::string name = telling.name(unit.premise);
      return fmt::format("In {}, {} is in {}. {}", name, telling.digits(bit_at(bit)),
                         telling.any_of(places),
                         as_sentence(conclusion(telling, places, bit_at(bit), links)));
    };
    return found;
  }

  static bool needs(Part& part, const Slots& slots, int bit, Marks marks) {
    const bool is_left =
        std::ranges::all_of(slots, [&](int slot) { return (marks[slot] &= ~bit_at(bit)) != 0; });
    return !is_left || !part.narrow(marks);
  }

  [[nodiscard]] Fact fact_on(const Source& source, const Slots& places, Mask values,
                             const Notes& notes) const {
    Finding fact{.technique = "must contain", .effort = 2};
    const Addends each = each_once(places);
    for_each_value(values, [&](int bit) {
      fact.lessons.push_back({Lesson::Sort::one_of, each,
                              exactly(notes.variables().values_of(places.front()).least + bit)});
    });
    draw_on(fact, *source.part);
    fact.holds = [part = source.part, places, others = without(source.slots, places),
                  values](const Marks& marks) {
      bool all = (union_of(others, marks) & values) == 0;
      for_each_value(values, [&](int bit) { all = all && needs(*part, places, bit, marks); });
      return all;
    };
    fact.tell = [part = source.part, all = places, values](Telling& telling) {
      const Slots left = places_for(values, all, telling.marks());
      const std::string name = name_of(telling, *part);
      const bool is_whole = !part->fact && part->slots == telling.premises()[part->premise()].slots;
      const std::string ways = is_whole ? few_sets_of(telling, *part) : "";
      if (left.front() >= telling.notes().cells())
        return as_sentence(fmt::format("{} cannot hold unless {} is {}", name, telling.any_of(left),
                                       telling.claim(left.front(), values, 0).predicate));
      const std::string digits = is_single(values)
                                     ? a_digit(telling.notes().digit_at(least_of(values)))
                                     : telling.digits(values);
      return as_sentence(
          fmt::format("{} {} {} in {}{}", name, ways.empty() ? "needs" : "is " + ways + ", with",
                      digits, is_single(values) ? telling.any_of(left) : telling.cells(left),
                      part->uses.empty() ? "" : telling.however_it_runs(part->premise(), left)));
    };
    return std::make_shared<const Finding>(std::move(fact));
  }

  Find in_a_part(Source& source, const Notes& notes) {
    Part& part = *source.part;
    if (part.is_slow() && part.has_stretches) return std::nullopt;
    const int change = notes.last_change(part.slots);
    if (std::exchange(source.found_at, change) != change) {
      const Slots open = open_among(source.slots, notes.marks());
      source.needed = 0;
      for_each_value(
          union_of(open, notes.marks()) & ~union_of(without(source.slots, open), notes.marks()),
          [&](int bit) {
            if (needs(part, source.slots, bit, notes.marks())) source.needed |= bit_at(bit);
          });
    }
    // Digits with the same places go in one step.
    Find best;
    Slots places;
    Mask values = 0;
    for_each_value(source.needed, [&](int bit) {
      const Slots own = places_for(bit_at(bit), source.slots, notes.marks());
      Find found = !best || own == places ? pointing_from(source.slots, bit, notes) : std::nullopt;
      if (!found) return;
      if (best) {
        found->forbidden = united(std::move(found->forbidden), best->forbidden);
        found->uses = united(std::move(found->uses), best->uses);
      }
      best = std::move(found);
      places = own;
      values |= bit_at(bit);
    });
    if (!best) return best;
    const Uses links = best->uses;
    if (source.is_a_house) {
      best->technique = "pointing";
      best->uses.push_back({part.premise()});
      best->tell = [&part, places, values, links](Telling& telling) {
        const std::string name = telling.name(part.premise());
        return fmt::format("By {}, {} is {}. {}", name, telling.any_of(places),
                           telling.claim(places.front(), values, 0).predicate,
                           as_sentence(conclusion(telling, places, values, links)));
      };
      return best;
    }
    const Fact fact = best->cites.emplace_back(fact_on(source, places, values, notes));
    best->holds = nullptr;
    best->effort += part.fact ? part.fact->effort / 2 : 0;
    best->tell = [fact, places, values, links](Telling& telling) {
      const std::string by =
          telling.by(fact).empty()
              ? ""
              : fmt::format(
                    "{} puts {} in {}; ", telling.step(fact),
                    places.front() < telling.notes().cells() ? telling.digits(values) : "that",
                    telling.any_of(places));
      return as_sentence(by + conclusion(telling, places, values, links));
    };
    return best;
  }

  Parts& parts_;
  const Premises& premises_;
  bool with_facts_;
  std::size_t parts_seen_ = 0;
  std::vector<Source> sources_;
  /// The parts in which one candidate plainly rules out another.
  std::set<const Part*> links_;
  std::map<Literal, Clashes> clashes_;
};

}  // namespace

Finder places_finder(Parts& parts, bool with_facts) { return Places(parts, with_facts); }

}  // namespace nobodyhome::explain
