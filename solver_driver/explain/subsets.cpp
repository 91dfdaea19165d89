#include <functional>

#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/telling.hpp"

// Patterns in which so many things have just as many places between them.

namespace nobodyhome::explain {
namespace {

/// Sees the places of the chosen masks in their list, and their union.
using SeeTightSet = std::function<Find(Mask chosen, Mask together)>;

// Sets of `size` masks with only as many bits between them, as in Hall's theorem. It passes over
// masks with fewer than two bits.
Find among_tight_sets(const std::vector<Mask>& masks, int size, const SeeTightSet& see,
                      std::size_t from = 0, Mask chosen = 0, Mask together = 0) {
  if (std::popcount(chosen) == size) return see(chosen, together);
  for (std::size_t i = from; i < masks.size(); ++i) {
    if (std::popcount(masks[i]) < 2 || std::popcount(together | masks[i]) > size) continue;
    if (Find found =
            among_tight_sets(masks, size, see, i + 1, chosen | bit_at(i), together | masks[i]))
      return found;
  }
  return std::nullopt;
}

Mask places_among(Digit digit, const Slots& cells, const Notes& notes) {
  Mask places = 0;
  for (std::size_t i = 0; i < cells.size(); ++i)
    places |= (notes.mask(cells[i]) & notes.bit(digit)) != 0 ? bit_at(i) : 0;
  return places;
}

struct Sized {
  const char* subset;
  double subset_effort;
  const char* fish;
  double fish_effort;
};
// From size 2 on.
constexpr std::array<Sized, 3> by_size{
    {{"pair", 3.5, "x-wing", 6}, {"triple", 5, "swordfish", 8}, {"quadruple", 7, "jellyfish", 10}}};

Find subset_in(const Unit& unit, bool is_naked, int size, const Premises& premises,
               const Notes& notes) {
  std::vector<Mask> masks;
  const Range digits = notes.variables().digits();
  if (is_naked) {
    for (const int cell : unit.cells) masks.push_back(notes.mask(cell));
  } else {
    for (Digit digit = digits.least; digit <= digits.most; ++digit)
      masks.push_back(places_among(digit, unit.cells, notes));
  }
  return among_tight_sets(masks, size, [&](Mask chosen, Mask together) -> Find {
    const Slots cells = picked(unit.cells, is_naked ? chosen : together);
    // Naked cells clear every unit that they share.
    Slots around = unit.cells;
    Uses uses{{unit.premise}};
    for (const int number : is_naked ? premises.units_of(cells.front()) : std::vector<int>()) {
      const Unit& other = premises.units()[number];
      if (!std::ranges::includes(other.cells, cells)) continue;
      around = united(std::move(around), other.cells);
      uses.push_back({other.premise});
    }
    const Slots others = without(around, cells);
    const Mask own = is_naked ? together : chosen;
    Literals forbidden =
        is_naked ? notes.candidates_among(others, own) : notes.candidates_among(cells, ~own);
    if (forbidden.empty()) return std::nullopt;
    Finding finding{
        .technique = fmt::format("{} {}", is_naked ? "naked" : "hidden", by_size[size - 2].subset),
        .uses = tidied(std::move(uses)),
        .forbidden = std::move(forbidden),
        .effort = by_size[size - 2].subset_effort + (is_naked ? 0 : 0.5)};
    rest_on(finding, is_naked ? lacking(cells, notes.all_digits() & ~own) : lacking(others, own));
    rule_out(finding, is_naked ? lacking(others, own) : lacking(cells, ~own));
    finding.tell = [=, premise = unit.premise](Telling& telling) {
      return telling.because(
          is_naked ? fmt::format("in {}, {} hold {}", telling.names(telling.finding().uses),
                                 telling.cells(cells), telling.digits(own))
                   : fmt::format("in {}, {} can only go in {}", telling.name(premise),
                                 telling.digits(own), telling.cells(cells)));
    };
    return finding;
  });
}

// `bases` and `covers` are one subgrid's rows and columns, either way round.
Find fish_in(const std::vector<int>& bases, const std::vector<int>& covers, Digit digit, int size,
             const Premises& premises, const Notes& notes) {
  const std::vector<Unit>& units = premises.units();
  std::vector<Mask> masks;
  masks.reserve(bases.size());
  for (const int base : bases) masks.push_back(places_among(digit, units[base].cells, notes));
  return among_tight_sets(masks, size, [&](Mask chosen, Mask together) -> Find {
    const auto uses_of = [&](const std::vector<int>& all, Mask some) {
      Uses uses;
      for (const int line : picked(all, some)) uses.push_back({units[line].premise, digit});
      return uses;
    };
    const Uses own = uses_of(bases, chosen);
    const Uses crossing = uses_of(covers, together);
    const Slots own_cells = premises.slots_of(own);
    const Slots crossing_cells = premises.slots_of(crossing);
    Finding finding{
        .technique = by_size[size - 2].fish,
        .uses = united(own, crossing),
        .forbidden = notes.candidates_among(without(crossing_cells, own_cells), notes.bit(digit)),
        .effort = by_size[size - 2].fish_effort};
    if (finding.forbidden.empty()) return std::nullopt;
    rest_on(finding, lacking(without(own_cells, crossing_cells), notes.bit(digit)));
    finding.tell = [=](Telling& telling) {
      return telling.because(fmt::format("in {}, {} can only go in {}, which uses up their {}s",
                                         telling.names(own), digit, telling.names(crossing),
                                         digit));
    };
    return finding;
  });
}

// Digits that point the same way go in one step.
Find locked_in(const Unit& unit, const Unit& other, const Premises& premises, const Notes& notes) {
  const Slots shared = in_both(unit.cells, other.cells);
  const Slots own = without(unit.cells, shared);
  const Slots others = without(other.cells, shared);
  if (shared.size() < 2 || (union_of(shared, notes.marks()) & ~union_of(own, notes.marks()) &
                            union_of(others, notes.marks())) == 0)
    return std::nullopt;
  const bool is_a_line =
      premises.is_house(unit.premise) && premises[unit.premise].house->is_a_line();
  Finding finding{.technique = is_a_line ? "claiming" : "pointing",
                  .uses = {{unit.premise}, {other.premise}},
                  .effort = 3,
                  .looks_at = united(own, others)};
  finding.narrow = [own, others, all = notes.all_digits()](Marks& marks) {
    const Mask locked = all & ~union_of(own, marks);
    return std::ranges::all_of(others, [&](int cell) { return (marks[cell] &= ~locked) != 0; });
  };
  finding.tell = [own, first = unit.premise, second = other.premise](Telling& telling) {
    const Mask locked = telling.finding().is_fatal
                            ? telling.notes().all_digits() & ~union_of(own, telling.marks())
                            : telling.lost();
    return telling.because(fmt::format("in {}, {} can only go in {}", telling.name(first),
                                       telling.digits(locked), telling.name(second)));
  };
  return concluded(std::move(finding), notes);
}

}  // namespace

Find find_locked_digit(const Premises& premises, const Notes& notes) {
  for (const Unit& unit : premises.units()) {
    // The units that have all the places of some digit.
    std::vector<int> others;
    for_each_value(
        unit.is_full ? union_of(open_among(unit.cells, notes.marks()), notes.marks()) : 0,
        [&](int bit) {
          const Slots places = places_for(bit_at(bit), unit.cells, notes.marks());
          for (const int other : premises.units_of(places.front())) {
            if (places.size() > 1 && std::ranges::includes(premises.units()[other].cells, places))
              others.push_back(other);
          }
        });
    for (const int other : as_a_set(std::move(others))) {
      if (Find found = locked_in(unit, premises.units()[other], premises, notes)) return found;
    }
  }
  return std::nullopt;
}

Find find_subset(const Premises& premises, const Notes& notes, int size) {
  for (const bool is_naked : {true, false}) {
    for (const Unit& unit : premises.units()) {
      if (!is_naked && !unit.is_full) continue;
      if (Find found = subset_in(unit, is_naked, size, premises, notes)) return found;
    }
  }
  return std::nullopt;
}

std::optional<std::array<std::vector<int>, 2>> lines_in(const Premises& premises, int subgrid) {
  const std::vector<Unit>& units = premises.units();
  const GridSize whole = premises.puzzle().layout.subgrids()[subgrid].size();
  std::array<std::vector<int>, 2> lines;
  for (int number = 0; number < std::ssize(units); ++number) {
    const House* house = premises[units[number].premise].house;
    if (house == nullptr || !house->is_a_line() || house->subgrid != subgrid) continue;
    const bool is_a_row = house->kind == House::Kind::row;
    if (std::ssize(units[number].cells) == (is_a_row ? whole.columns : whole.rows))
      lines[is_a_row ? 0 : 1].push_back(number);
  }
  if (std::ssize(lines[0]) != whole.rows || std::ssize(lines[1]) != whole.columns)
    return std::nullopt;
  std::ranges::sort(lines);
  return lines;
}

Find find_fish(const Premises& premises, const Notes& notes, int size) {
  const Layout& layout = premises.puzzle().layout;
  for (int subgrid = 0; subgrid < std::ssize(layout.subgrids()); ++subgrid) {
    const auto lines = lines_in(premises, subgrid);
    for (Digit digit = layout.digits().least; lines && digit <= layout.digits().most; ++digit) {
      for (const int family : {0, 1}) {
        const std::vector<int>& bases = lines->at(family);
        if (!premises.units()[bases.front()].is_full) continue;
        if (Find found = fish_in(bases, lines->at(1 - family), digit, size, premises, notes))
          return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
