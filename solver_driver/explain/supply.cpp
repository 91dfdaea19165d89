#include <cmath>

#include "encoder/base/strings.hpp"
#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

// Spelt out, so that it is not read as a digit.
std::string count_in_words(int count) {
  constexpr auto words = std::to_array<std::string_view>(
      {"none", "one", "two", "three", "four", "five", "six", "seven", "eight"});
  return count >= 0 && count < std::ssize(words) ? std::string(words.at(count))
                                                 : std::to_string(count);
}

/// The cells that a part has in a unit.
struct Share {
  Part* part;
  Slots cells;
};

/// For each set of digits that a share may take, what the slots of its part are then.
using Takings = std::map<Mask, std::vector<Mask>>;

Takings takings_of(const Share& share, const Fillings& table, const Marks& marks) {
  std::vector<std::size_t> places;
  places.reserve(share.cells.size());
  for (const int cell : share.cells) places.push_back(place_in(table.slots(), cell));
  return table.spread(marks, [&](Fillings::Row row) {
    Mask digits = 0;
    for (const std::size_t place : places) digits |= bit_at(row[place]);
    return digits;
  });
}

int fewest_taken(const Takings& takings, Mask digits) {
  int fewest = size_of(digits) + 1;
  for (const auto& [taken, masks] : takings) fewest = std::min(fewest, size_of(taken & digits));
  return fewest;
}

// What the slots may be if it takes no more than so many.
std::vector<Mask> taking_at_most(const Takings& takings, Mask digits, int most, std::size_t slots) {
  std::vector<Mask> kept(slots);
  for (const auto& [taken, masks] : takings) {
    for (std::size_t i = 0; size_of(taken & digits) <= most && i < slots; ++i) kept[i] |= masks[i];
  }
  return kept;
}

/// Some digits of a unit, and shares with no cell in common that take from them.
struct Rationing {
  const Unit* unit;
  Mask digits;
  std::vector<Share> shares;

  [[nodiscard]] Slots loose_cells() const {
    Slots cells = unit->cells;
    for (const Share& share : shares) cells = without(cells, share.cells);
    return cells;
  }
  [[nodiscard]] Slots bound_cells(const Marks& marks) const {
    Slots cells = loose_cells();
    std::erase_if(cells, [&](int cell) { return !is_within(marks[cell], digits); });
    return cells;
  }

  bool narrow(Marks& marks) const {
    const Slots bound = bound_cells(marks);
    int spare = size_of(digits) - static_cast<int>(bound.size());
    std::vector<Takings> all;
    for (const Share& share : shares) {
      const Fillings* table = share.part->table(marks);
      if (table == nullptr) return true;
      spare -= fewest_taken(all.emplace_back(takings_of(share, *table, marks)), digits);
    }
    if (spare < 0) return false;
    for (const int cell : spare == 0 ? without(loose_cells(), bound) : Slots())
      marks[cell] &= ~digits;
    for (std::size_t i = 0; i < shares.size(); ++i) {
      const Slots& slots = shares[i].part->slots;
      const std::vector<Mask> kept =
          taking_at_most(all[i], digits, fewest_taken(all[i], digits) + spare, slots.size());
      // What the part rules out by itself is no part of this argument.
      const std::vector<Mask> anyway = taking_at_most(all[i], 0, 0, slots.size());
      for (std::size_t j = 0; j < slots.size(); ++j) {
        if (is_among(slots[j], shares[i].cells) && (marks[slots[j]] &= kept[j] | ~anyway[j]) == 0)
          return false;
      }
    }
    return true;
  }

  // "the renban at r1c1", or "r1c1 and r1c2 (the arrow at r2c1)" if that has other cells too.
  [[nodiscard]] static std::string name(const Telling& telling, const Share& share) {
    const std::string own = name_of(telling, *share.part);
    return is_whole(telling, share) ? own : fmt::format("{} ({})", telling.cells(share.cells), own);
  }
  [[nodiscard]] static bool is_whole(const Telling& telling, const Share& share) {
    return !share.part->fact && open_among(telling.premises()[share.part->premise()].slots,
                                           telling.marks()) == share.cells;
  }

  [[nodiscard]] std::string words(const Telling& telling) const {
    const Marks& marks = telling.marks();
    const Slots bound = bound_cells(marks);
    int spare = size_of(digits) - static_cast<int>(bound.size());
    std::map<int, Uses, std::greater<>> clues;
    std::vector<std::string> clauses;
    std::vector<std::pair<const Share*, int>> squeezed;
    for (const Share& share : shares) {
      const int fewest = fewest_taken(takings_of(share, *share.part->table(marks), marks), digits);
      spare -= fewest;
      if (!in_both(share.cells, telling.losers()).empty()) {
        squeezed.emplace_back(&share, fewest);
      } else if (fewest > 0 && is_whole(telling, share)) {
        clues[fewest].push_back({share.part->premise()});
      } else if (fewest > 0) {
        clauses.push_back(fmt::format("{} need {}", name(telling, share), count_in_words(fewest)));
      }
    }
    for (const auto& [fewest, uses] : clues)
      clauses.push_back(fmt::format("{} {} {}", telling.names(uses),
                                    uses.size() == 1 ? "needs" : "each need",
                                    count_in_words(fewest)));
    if (!bound.empty())
      clauses.push_back(fmt::format("{} {} {}", telling.cells(bound),
                                    bound.size() == 1 ? "takes" : "take",
                                    count_in_words(static_cast<int>(bound.size()))));
    // One that alone loses is told what the others leave. Else each is told what it needs too.
    const bool is_alone = squeezed.size() == 1 && !clauses.empty() &&
                          in_both(loose_cells(), telling.losers()).empty();
    std::vector<std::string> left;
    for (const auto& [share, fewest] : squeezed) {
      const std::string who = name(telling, *share);
      if (!is_alone && fewest > 0)
        clauses.push_back(fmt::format("{} {} {}", who, is_whole(telling, *share) ? "needs" : "need",
                                      count_in_words(fewest)));
      if (is_alone || fewest == 0 || spare > 0)
        left.push_back(fmt::format("{} for {}", count_in_words(fewest + spare), who));
    }
    if (is_single(digits) && shares.size() == 1 && bound.empty() && spare == 0)
      return fmt::format("the {} of {} must go in {}", telling.digits(digits),
                         telling.name(unit->premise), name(telling, shares.front()));
    if (spare < 0) return opening(telling, clauses) + ", which is too many";
    if (left.empty()) return opening(telling, clauses);
    const bool may_take_some = is_alone && squeezed.front().second + spare > 0;
    return fmt::format("{}, leaving {}{}", opening(telling, clauses), listed(left, "and"),
                       may_take_some ? one_too_many(telling, *squeezed.front().first) : "");
  }

  // What the first candidate that goes would make a share take.
  [[nodiscard]] std::string one_too_many(const Telling& telling, const Share& share) const {
    const Literal lost = telling.finding().forbidden.front();
    const int slot = telling.notes().variables().slot_of(lost);
    Marks marks = telling.marks();
    marks[slot] = telling.notes().bit_of(lost);
    const Takings takings = takings_of(share, *share.part->table(telling.marks()), marks);
    if (takings.empty()) return "";
    return fmt::format(", but {} in {} needs {}",
                       a_digit(telling.notes().variables().value_of(lost)), telling.cells({slot}),
                       count_in_words(fewest_taken(takings, digits)));
  }

  [[nodiscard]] std::string opening(const Telling& telling,
                                    const std::vector<std::string>& clauses) const {
    const std::string kind = telling.class_name(digits);
    return fmt::format("of the {} in {}, {}",
                       kind.empty() ? telling.digits(digits)
                                    : fmt::format("{} {}s", count_in_words(size_of(digits)), kind),
                       telling.name(unit->premise), joined(clauses, "; "));
  }
};

// One argument may show all that several easier ones do.
void keep_the_better(Find& best, Find other) {
  const auto cost_of = [](const Finding& one) {
    return one.effort - std::log2(one.is_fatal ? 100 : one.forbidden.size()) / 2;
  };
  if (other && (!best || cost_of(*other) < cost_of(*best))) best = std::move(other);
}

class Supply {
 public:
  Supply(Parts& parts, bool with_facts)
      : parts_(parts), with_facts_(with_facts), barren_at_(parts.premises().units().size()) {}

  Find operator()(const Notes& notes) {
    Find best;
    for (std::size_t i = 0; i < barren_at_.size(); ++i) {
      const Unit& unit = parts_.premises().units()[i];
      if (!unit.is_full) continue;
      const Slots open = open_among(unit.cells, notes.marks());
      std::vector<Part*> parts = parts_.tabled_on(open, notes.marks());
      std::erase_if(parts, [&](const Part* part) { return part->fact && !with_facts_; });
      std::pair<int, std::size_t> state{notes.last_change(unit.cells), parts.size()};
      for (const Part* part : parts)
        state.first = std::max(state.first, notes.last_change(part->slots));
      if (parts.empty() || state == barren_at_[i]) continue;
      parts_.premises().cancellation().throw_if_stopped();
      Find found = in_a_unit(unit, open, parts, notes);
      if (!found) barren_at_[i] = state;
      keep_the_better(best, std::move(found));
    }
    return best;
  }

 private:
  /// A share, with what it may take.
  struct Taker {
    Share share;
    Takings takings;
    /// Its cells, as bits for their places among the open ones.
    Mask cells = 0;
  };

  // Classes first, and then small sets and runs, from the smallest.
  static std::vector<Mask> sets_to_ration(Mask open, const Notes& notes, std::size_t& classes) {
    constexpr int most_digits = 9;
    constexpr int most_at_will = 4;
    std::vector<Mask> sets;
    for (const Partition& partition : usual_partitions(notes)) {
      for (const DigitClass& one : partition) {
        if ((one.digits & open) != 0 && !is_within(open, one.digits))
          sets.push_back(one.digits & open);
      }
    }
    classes = sets.size();
    for (Mask some = (open - 1) & open; size_of(open) <= most_digits && some != 0;
         some = (some - 1) & open) {
      const bool is_a_run = (open & (2 * bit_at(most_of(some)) - lowest_bit(some))) == some;
      if (size_of(some) <= most_at_will || is_a_run) sets.push_back(some);
    }
    std::stable_sort(sets.begin() + static_cast<std::ptrdiff_t>(classes), sets.end(),
                     [](Mask a, Mask b) { return size_of(a) < size_of(b); });
    return sets;
  }

  Find in_a_unit(const Unit& unit, const Slots& open, const std::vector<Part*>& parts,
                 const Notes& notes) const {
    const Marks& marks = notes.marks();
    std::vector<Taker> takers;
    for (Part* part : parts) {
      Taker& taker = takers.emplace_back(Taker{{part, in_both(part->slots, open)}, {}});
      taker.takings = takings_of(taker.share, *part->table(marks), marks);
      for (const int cell : taker.share.cells) taker.cells |= bit_at(place_in(open, cell));
    }
    std::size_t classes = 0;
    const std::vector<Mask> sets = sets_to_ration(union_of(open, marks), notes, classes);
    Find best;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const double effort = 2.5 + (i < classes ? 0 : 0.4 * size_of(sets[i]));
      if (best && i >= classes && best->effort <= effort + 0.5) continue;
      Mask bound = 0;
      for (std::size_t place = 0; place < open.size(); ++place)
        bound |= is_within(marks[open[place]], sets[i]) ? bit_at(place) : 0;
      std::vector<int> gains;
      gains.reserve(takers.size());
      for (const Taker& taker : takers)
        gains.push_back(fewest_taken(taker.takings, sets[i]) - size_of(taker.cells & bound));
      // The squeeze is on no share, or on each in turn.
      for (std::size_t target = 0; target <= takers.size(); ++target) {
        const Taker* squeezed = target == 0 ? nullptr : &takers[target - 1];
        Mask taken = squeezed == nullptr ? 0 : squeezed->cells;
        int spare =
            size_of(sets[i]) - size_of(bound) - (squeezed == nullptr ? 0 : gains[target - 1]);
        const std::vector<const Taker*> others = greediest(takers, gains, taken, spare);
        if (!bites(squeezed, sets[i], spare, picked(open, ~taken & ~bound), marks) ||
            (others.empty() && squeezed == nullptr))
          continue;
        Rationing rationing{&unit, sets[i], {}};
        for (const Taker* other : others) rationing.shares.push_back(other->share);
        if (squeezed != nullptr) rationing.shares.push_back(squeezed->share);
        keep_the_better(best, finding_for(rationing, effort, notes));
      }
    }
    return best;
  }

  // Those that take most, and have none of the cells that are taken.
  static std::vector<const Taker*> greediest(const std::vector<Taker>& takers,
                                             const std::vector<int>& gains, Mask& taken,
                                             int& spare) {
    std::vector<const Taker*> chosen;
    while (true) {
      const auto worth = [&](std::size_t i) {
        return std::tuple(gains[i] * 100 / size_of(takers[i].cells),
                          takers[i].share.part->fact == nullptr, gains[i]);
      };
      std::optional<std::size_t> best;
      for (std::size_t i = 0; i < takers.size(); ++i) {
        if (gains[i] > 0 && (takers[i].cells & taken) == 0 && (!best || worth(i) > worth(*best)))
          best = i;
      }
      if (!best) return chosen;
      chosen.push_back(&takers[*best]);
      taken |= takers[*best].cells;
      spare -= gains[*best];
    }
  }

  static bool bites(const Taker* squeezed, Mask digits, int spare, const Slots& loose,
                    const Marks& marks) {
    if (squeezed == nullptr)
      return spare < 0 || (spare == 0 && (union_of(loose, marks) & digits) != 0);
    const int most = fewest_taken(squeezed->takings, digits) + spare;
    if (most >= std::min(size_of(squeezed->cells), size_of(digits))) return false;
    const Slots& slots = squeezed->share.part->slots;
    const std::vector<Mask> kept = taking_at_most(squeezed->takings, digits, most, slots.size());
    return std::ranges::any_of(squeezed->share.cells, [&](int cell) {
      return kept[place_in(slots, cell)] != marks[cell];
    });
  }

  static Find finding_for(const Rationing& rationing, double effort, const Notes& notes) {
    Finding finding{.technique = "digits used up",
                    .uses = {{rationing.unit->premise}},
                    .effort = effort,
                    .looks_at = rationing.unit->cells};
    for (const Share& share : rationing.shares) {
      draw_on(finding, *share.part);
      finding.effort += 0.5 + (share.part->fact ? share.part->fact->effort / 2 : 0);
    }
    finding.narrow = [rationing](Marks& marks) { return rationing.narrow(marks); };
    finding.tell = [rationing](Telling& telling) {
      return telling.because(rationing.words(telling));
    };
    return concluded(std::move(finding), notes);
  }

  Parts& parts_;
  bool with_facts_;
  /// For each unit: the last change, and the number of its parts, when it last showed nothing.
  std::vector<std::pair<int, std::size_t>> barren_at_;
};

}  // namespace

Finder supply_finder(Parts& parts, bool with_facts) { return Supply(parts, with_facts); }

}  // namespace nobodyhome::explain
