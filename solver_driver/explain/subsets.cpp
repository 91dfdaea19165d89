#include <fmt/format.h>

#include <functional>

#include "solver_driver/explain/patterns.hpp"
#include "solver_driver/explain/sites.hpp"

// Patterns in which so many things have just as many places between them.

namespace nobodyhome::explain {
namespace {

using Bits = std::uint64_t;
/// Sees the places of the chosen masks in their list, and their union.
using SeeTightSet = std::function<Find(Bits chosen, Bits together)>;

Bits bit_at(std::size_t place) { return Bits{1} << place; }

// Sets of `size` masks with only as many bits between them, as in Hall's theorem. It passes over
// masks with fewer than two bits.
Find among_tight_sets(const std::vector<Bits>& masks, int size, const SeeTightSet& see,
                      std::size_t from = 0, Bits chosen = 0, Bits together = 0) {
  if (std::popcount(chosen) == size) return see(chosen, together);
  for (std::size_t i = from; i < masks.size(); ++i) {
    if (std::popcount(masks[i]) < 2 || std::popcount(together | masks[i]) > size) continue;
    if (Find found =
            among_tight_sets(masks, size, see, i + 1, chosen | bit_at(i), together | masks[i]))
      return found;
  }
  return std::nullopt;
}

template <class Item>
std::vector<Item> picked(const std::vector<Item>& items, Bits chosen) {
  std::vector<Item> some;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if ((chosen & bit_at(i)) != 0) some.push_back(items[i]);
  }
  return some;
}

Bits places_of(Digit digit, const Slots& cells, const Notes& notes) {
  Bits places = 0;
  for (std::size_t i = 0; i < cells.size(); ++i)
    places |= (notes.mask(cells[i]) & notes.bit(digit)) != 0 ? bit_at(i) : 0;
  return places;
}

Literals candidates_among(const Slots& cells, DigitMask digits, const Notes& notes) {
  Literals found;
  for (const int cell : cells) {
    for (const Digit digit : notes.digits_in(notes.mask(cell) & digits))
      found.push_back(notes.variables().holds(cell, digit));
  }
  std::ranges::sort(found);
  return found;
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
  std::vector<Bits> masks;
  const Range digits = notes.variables().digits();
  if (is_naked) {
    for (const int cell : unit.cells) masks.push_back(notes.mask(cell));
  } else {
    for (Digit digit = digits.least; digit <= digits.most; ++digit)
      masks.push_back(places_of(digit, unit.cells, notes));
  }
  return among_tight_sets(masks, size, [&](Bits chosen, Bits together) -> Find {
    const Bits places = is_naked ? chosen : together;
    const DigitMask own = is_naked ? together : chosen;
    Literals forbidden = is_naked ? candidates_among(picked(unit.cells, ~places), own, notes)
                                  : candidates_among(picked(unit.cells, places), ~own, notes);
    if (forbidden.empty()) return std::nullopt;
    const std::string where = premise_name(premises, unit.premise);
    const std::string cells = slot_names(premises.puzzle().layout, picked(unit.cells, places));
    const std::string listed = values_listed(notes.digits_in(own), "and");
    return Finding{
        .uses = {{unit.premise}},
        .forbidden = std::move(forbidden),
        .technique = fmt::format("{} {}", is_naked ? "naked" : "hidden", by_size[size - 2].subset),
        .reason = is_naked ? fmt::format("in {}, {} hold {} between them", where, cells, listed)
                           : fmt::format("in {}, {} can only go in {}", where, listed, cells),
        .effort = by_size[size - 2].subset_effort + (is_naked ? 0 : 0.5)};
  });
}

// `bases` and `covers` are the premises of one subgrid's rows and columns, either way round.
Find fish_in(const std::vector<int>& bases, const std::vector<int>& covers, Digit digit, int size,
             const Premises& premises, const Notes& notes) {
  std::vector<Bits> masks;
  masks.reserve(bases.size());
  for (const int base : bases) masks.push_back(places_of(digit, premises[base].slots, notes));
  return among_tight_sets(masks, size, [&](Bits chosen, Bits together) -> Find {
    const auto lines = [&](const std::vector<int>& all, Bits some) {
      Uses uses;
      for (const int line : picked(all, some)) uses.push_back({line, digit});
      return uses;
    };
    Slots others;
    for (const Use& cover : lines(covers, together))
      std::ranges::copy(picked(premises[cover.premise].slots, ~chosen), std::back_inserter(others));
    Finding finding{.uses = lines(bases, chosen),
                    .forbidden = candidates_among(others, notes.bit(digit), notes)};
    if (finding.forbidden.empty()) return std::nullopt;
    finding.technique = by_size[size - 2].fish;
    finding.effort = by_size[size - 2].fish_effort;
    finding.reason = fmt::format("in {}, {} can only go in {}, and those need no other {}",
                                 premise_names(premises, finding.uses), digit,
                                 premise_names(premises, lines(covers, together)), digit);
    std::ranges::copy(lines(covers, together), std::back_inserter(finding.uses));
    return finding;
  });
}

Find locked_in(const Unit& unit, Digit digit, const Premises& premises, const Notes& notes) {
  const Layout& layout = premises.puzzle().layout;
  const Slots places = picked(unit.cells, places_of(digit, unit.cells, notes));
  if (places.size() < 2) return std::nullopt;
  for (const Unit& other : premises.units()) {
    if (!std::ranges::includes(other.cells, places)) continue;
    Slots rest;
    std::ranges::set_difference(other.cells, places, std::back_inserter(rest));
    Literals forbidden = candidates_among(rest, notes.bit(digit), notes);
    if (forbidden.empty()) continue;
    const bool is_a_line =
        premises.is_house(unit.premise) && premises[unit.premise].house->is_a_line();
    return Finding{
        .uses = {premises.use_for(unit.premise, digit), premises.use_for(other.premise, digit)},
        .forbidden = std::move(forbidden),
        .technique = is_a_line ? "claiming" : "pointing",
        .reason = fmt::format(
            "in {}, {} can only go in {}, which lie in {}", premise_name(premises, unit.premise),
            digit, slot_names(layout, places, "or"), premise_name(premises, other.premise)),
        .effort = 3};
  }
  return std::nullopt;
}

}  // namespace

Find find_locked_digit(const Premises& premises, const Notes& notes) {
  const Range digits = notes.variables().digits();
  for (const Unit& unit : premises.units()) {
    for (Digit digit = digits.least; unit.is_full && digit <= digits.most; ++digit) {
      if (Find found = locked_in(unit, digit, premises, notes)) return found;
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

Find find_fish(const Premises& premises, const Notes& notes, int size) {
  const Layout& layout = premises.puzzle().layout;
  // A line with empty cells need not hold the digit.
  if (layout.has_empty_cells()) return std::nullopt;
  const Range digits = layout.digits();
  for (int subgrid = 0; subgrid < std::ssize(layout.subgrids()); ++subgrid) {
    // A line with a hole is short, and with second digits one speaks of more than its cells.
    const GridSize whole = layout.subgrids()[subgrid].size();
    const auto lines = [&](House::Kind kind, int length) {
      std::vector<int> found;
      for (int place = 0; place < premises.size() && premises.is_house(place); ++place) {
        const Premise& line = premises[place];
        if (line.house->kind == kind && line.house->subgrid == subgrid &&
            std::ssize(line.house->cells) == length && std::ssize(line.slots) == length)
          found.push_back(place);
      }
      return found;
    };
    const std::vector<int> rows = lines(House::Kind::row, whole.columns);
    const std::vector<int> columns = lines(House::Kind::column, whole.rows);
    if (std::ssize(rows) != whole.rows || std::ssize(columns) != whole.columns) continue;
    for (Digit digit = digits.least; digit <= digits.most; ++digit) {
      for (const auto& [bases, covers] : {std::tie(rows, columns), std::tie(columns, rows)}) {
        if (std::ssize(covers) != digits.count()) continue;
        if (Find found = fish_in(bases, covers, digit, size, premises, notes)) return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace nobodyhome::explain
