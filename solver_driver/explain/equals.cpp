#include "encoder/rules/wording.hpp"
#include "solver_driver/explain/finders.hpp"
#include "solver_driver/explain/words.hpp"

namespace nobodyhome::explain {
namespace {

/// Two cells that a part keeps equal.
struct Twins {
  Part* part;
  int a;
  int b;

  [[nodiscard]] bool hold_in(const Marks& marks) const {
    const Fillings* table = part->table(marks);
    if (table == nullptr) return false;
    const std::size_t first = place_in(part->slots, a);
    const std::size_t second = place_in(part->slots, b);
    bool are_equal = true;
    table->for_each_row(
        marks, [&](Fillings::Row row) { are_equal = are_equal && row[first] == row[second]; });
    return are_equal;
  }
};

/// Cells that hold one digit, with the fact that says so if there are several.
struct Kin {
  Slots cells;
  Fact fact{};
  int steps = 0;

  [[nodiscard]] Mask digits(const Marks& marks) const {
    Mask common = ~Mask{0};
    for (const int cell : cells) common &= marks[cell];
    return common;
  }
};

/// The cells of a unit that no member of a kin sees.
struct Refuge {
  const Unit* unit;
  Slots unseen;
  Uses uses;
};

Lesson lesson_on_equals(const Slots& cells) { return {Lesson::Sort::equal, each_once(cells)}; }

// "the digit of r1c1", or "that digit" right after the step that told of it.
std::string their_digit(const Telling& telling, const Kin& kin) {
  if (!kin.fact) return "the digit of " + telling.cells(kin.cells);
  return telling.by(kin.fact).empty() ? "that digit" : "the digit of " + telling.step(kin.fact);
}

class Equals {
 public:
  Equals(Parts& parts, bool from_any_cell)
      : parts_(parts), premises_(parts.premises()), from_any_cell_(from_any_cell) {}

  Find operator()(const Notes& notes) {
    list_twins(notes);
    Find best;
    Slots done;
    for (int cell = 0; cell < notes.cells(); ++cell) {
      if (notes.count(cell) == 1 || is_among(cell, done)) continue;
      const Kin kin = with_twins({{cell}});
      done = united(std::move(done), kin.cells);
      if (from_any_cell_ || kin.fact) keep_the_easier(best, follow(kin, notes));
    }
    return best;
  }

 private:
  void list_twins(const Notes& notes) {
    twins_.clear();
    for (Part* part : parts_.all()) {
      if (part->widest_table() == nullptr) continue;
      auto& [found_at, own] =
          twins_by_part_.try_emplace(part, -1, std::vector<Twins>()).first->second;
      const int change = notes.last_change(part->slots);
      if (std::exchange(found_at, change) != change) {
        own.clear();
        const Slots open = open_among(part->slots, notes.marks());
        for (const int a : open) {
          for (const int b : open) {
            if (a < b && b < notes.cells() && notes.mask(a) == notes.mask(b) &&
                !premises_.apart(a, b) && Twins{part, a, b}.hold_in(notes.marks()))
              own.push_back({part, a, b});
          }
        }
      }
      twins_.insert(twins_.end(), own.begin(), own.end());
    }
  }

  [[nodiscard]] Kin with_twins(const Kin& kin) const {
    Slots cells = kin.cells;
    std::vector<Twins> used;
    for (std::size_t size = 0; std::exchange(size, cells.size()) != cells.size();) {
      for (const Twins& twins : twins_) {
        if (is_among(twins.a, cells) == is_among(twins.b, cells)) continue;
        cells = united(std::move(cells), {twins.a, twins.b});
        used.push_back(twins);
      }
    }
    if (used.empty()) return kin;
    Finding fact{.technique = "equal cells", .lessons = {lesson_on_equals(cells)}, .effort = 2};
    if (kin.fact) fact.cites = {kin.fact};
    for (const Twins& twins : used) draw_on(fact, *twins.part);
    fact.holds = [used](const Marks& marks) {
      return std::ranges::all_of(used, [&](const Twins& twins) { return twins.hold_in(marks); });
    };
    fact.tell = [used, cells, earlier = kin.fact](Telling& telling) {
      Uses clues;
      std::vector<std::string> sources;
      for (const Twins& twins : used) {
        if (twins.part->fact) sources.push_back(name_of(telling, *twins.part));
        if (!twins.part->fact) clues.push_back({twins.part->premise()});
      }
      if (earlier) sources.push_back(telling.step(earlier));
      if (!clues.empty()) sources.push_back(telling.names(tidied(clues)));
      return as_sentence(fmt::format("{} hold one digit, by {}", telling.cells(cells),
                                     listed(as_a_set(sources), "and")));
    };
    return {cells, std::make_shared<const Finding>(std::move(fact)), kin.steps + 1};
  }

  [[nodiscard]] Refuge refuge_in(const Unit& unit, const Kin& kin) const {
    Refuge refuge{&unit, {}, {{unit.premise}}};
    for (const int cell : unit.cells) {
      const auto seer = std::ranges::find_if(
          kin.cells, [&](int own) { return premises_.apart(own, cell).has_value(); });
      if (seer == kin.cells.end()) {
        refuge.unseen.push_back(cell);
      } else {
        refuge.uses.push_back({premises_.apart(*seer, cell).value()});
      }
    }
    return refuge;
  }

  static Finding finding_on(const Kin& kin, const Refuge& refuge) {
    Finding finding{.technique = "equal cells",
                    .uses = tidied(refuge.uses),
                    .effort = 3.5 + kin.steps,
                    .looks_at = united(kin.cells, refuge.unseen)};
    if (kin.fact) finding.cites = {kin.fact};
    return finding;
  }

  // Their digit is one that the unit has a place for. If there is just one place, it is that
  // cell's.
  static Find squeeze(const Kin& kin, const Refuge& refuge, const Notes& notes) {
    Finding finding = finding_on(kin, refuge);
    finding.narrow = [kin, unseen = refuge.unseen](Marks& marks) {
      const Slots places = places_for(kin.digits(marks), unseen, marks);
      const Mask digits = kin.digits(marks) & union_of(places, marks);
      for (const int cell : places.size() == 1 ? united(kin.cells, places) : kin.cells)
        marks[cell] = digits;
      return digits != 0;
    };
    finding.tell = [kin, refuge](Telling& telling) {
      const Slots places = places_for(kin.digits(telling.marks()), refuge.unseen, telling.marks());
      const std::string reason =
          fmt::format("in {}, {} {}", telling.name(refuge.unit->premise), their_digit(telling, kin),
                      places.empty() ? "has no place" : "can only go in " + telling.any_of(places));
      return telling.because(reason + telling.with_what_else());
    };
    return concluded(std::move(finding), notes);
  }

  static Kin extended(const Kin& kin, const Refuge& refuge, int place) {
    Finding fact = finding_on(kin, refuge);
    const Slots cells = united(kin.cells, {place});
    fact.effort = 3;
    fact.lessons = {lesson_on_equals(cells)};
    fact.holds = [kin, others = without(refuge.unseen, {place})](const Marks& marks) {
      return (union_of(others, marks) & kin.digits(marks)) == 0;
    };
    fact.tell = [kin, cells, place, unit = refuge.unit](Telling& telling) {
      return fmt::format("In {}, {} can only go in {}. So {} are equal.",
                         telling.name(unit->premise), their_digit(telling, kin),
                         telling.cells({place}), telling.cells(cells));
    };
    return {cells, std::make_shared<const Finding>(std::move(fact)), kin.steps + 1};
  }

  [[nodiscard]] Find follow(Kin kin, const Notes& notes) const {
    constexpr int most_steps = 6;
    const Marks& marks = notes.marks();
    while (kin.steps <= most_steps) {
      premises_.cancellation().throw_if_stopped();
      const Mask digits = kin.digits(marks);
      Slots seen = kin.cells;
      for (const int cell : kin.cells) seen = united(std::move(seen), premises_.seen_from(cell));
      std::optional<Kin> larger;
      for (const Unit& unit : premises_.units()) {
        if (!unit.is_full || !in_both(unit.cells, kin.cells).empty()) continue;
        const Slots places = places_for(digits, without(unit.cells, seen), marks);
        if (!is_within(digits, union_of(places, marks)) ||
            (places.size() == 1 && marks[places.front()] != digits)) {
          if (Find found = squeeze(kin, refuge_in(unit, kin), notes)) return found;
        }
        if (places.size() == 1 && !larger)
          larger = extended(kin, refuge_in(unit, kin), places.front());
      }
      if (!larger) break;
      kin = with_twins(*larger);
    }
    return std::nullopt;
  }

  Parts& parts_;
  const Premises& premises_;
  bool from_any_cell_;
  std::vector<Twins> twins_;
  /// With the change at which they were found.
  std::map<const Part*, std::pair<int, std::vector<Twins>>> twins_by_part_;
};

}  // namespace

Finder equals_finder(Parts& parts, bool from_any_cell) { return Equals(parts, from_any_cell); }

}  // namespace nobodyhome::explain
